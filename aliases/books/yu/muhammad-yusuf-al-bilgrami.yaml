- id: al-far-al-nabit
  name:
    ar: الفرع النابت من الأصل الثابت
    en: al-Far al-Nabit min al-Asl al-Thabit
    translit: al-Farʻ al-nābit min al-aṣl al-thābit
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/331
      for:
        - name
        - author
    - work: idah
      at: 2/187
      for:
        - name
        - author
    - work: kahhala
      at: 12/135
      for:
        - name
        - author
  review:
    status: model-labelled
