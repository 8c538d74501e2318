- id: muthallath-qutrub
  name:
    ar: مثلث قطرب
    en: Muthallath Qutrub
    translit: Muthallath Quṭrub
  genres:
    - philology
  prominence: 3
  aliases:
    popular-name:
      - مثلثات قطرب
  sources:
    - work: ibn-al-nadim
      at: "58"
      for:
        - author
  review:
    status: model-labelled

- id: al-azmina-wa-talbiyat-al-jahiliyya
  name:
    ar: الأزمنة وتلبية الجاهلية
    en: al-Azmina wa-Talbiyat al-Jahiliyya
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 7048
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
      year: 1405/1985
  ids:
    openiti: 0206AbuMuhammadQutrub.Azmina
  sources:
    - work: kashf
      at: 2/1389
      for:
        - author
    - work: hadiyya
      at: 2/9
      for:
        - author
  review:
    status: model-labelled

- id: al-ilal-fi-al-nahw-li-qutrub
  name:
    ar: العلل في النحو لقطرب
    en: al-Ilal fi al-Nahw li-Qutrub
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/10
      for:
        - name
        - author
    - work: idah
      at: 2/315
      for:
        - name
        - author
    - work: kahhala
      at: 12/15
      for:
        - name
        - author
  review:
    status: model-labelled
