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

- id: al-radd-ala-al-mulhidin-fi-mutashabih-al-quran
  name:
    ar: الرد على الملحدين في متشابه القرآن
    en: al-Radd ala al-Mulhidin fi Mutashabih al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/15
      for:
        - name
        - author
    - work: kashf
      at: 1/839
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-quran-qutrub
  name:
    ar: معاني القرآن لقطرب
    en: Ma'ani al-Qur'an li-Qutrub
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 12/15
      for:
        - name
        - author
    - work: hadiyya
      at: 2/10
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irab-al-quran-qutrub
  name:
    ar: إعراب القرآن لقطرب
    en: I'rab al-Qur'an li-Qutrub
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/9
      for:
        - name
        - author
    - work: idah
      at: 1/100
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faala-wa-afala-qutrub
  name:
    ar: فعل وأفعل لقطرب
    en: Fa'ala wa-Af'ala li-Qutrub
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/10
      for:
        - name
        - author
    - work: kashf
      at: 2/1447
      for:
        - name
        - author
  review:
    status: model-labelled
