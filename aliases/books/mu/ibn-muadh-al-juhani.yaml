- id: al-badi-fi-rasm-mushaf-uthman
  name:
    ar: البديع في رسم مصحف عثمان
    en: al-Badi fi Rasm Mushaf Uthman
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/122
      for:
        - name
        - author
    - work: hadiyya
      at: 2/70
      for:
        - name
        - author
  review:
    status: model-labelled
