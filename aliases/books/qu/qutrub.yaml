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
  review:
    status: model-labelled

- id: al-azmina-wa-talbiyat-al-jahiliyya
  name:
    ar: الأزمنة وتلبية الجاهلية
    en: al-Azmina wa Talbiyat al-Jahiliyya
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 7048
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0206AbuMuhammadQutrub.Azmina
  review:
    status: model-labelled
