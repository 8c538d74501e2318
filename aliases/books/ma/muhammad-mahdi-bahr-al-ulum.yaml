- id: al-fawaid-al-rijaliyya
  name:
    ar: الفوائد الرجالية
    en: al-Fawa'id al-Rijaliyya
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/351
      for:
        - author
    - work: kahhala
      at: 12/61
      for:
        - author
  review:
    status: model-labelled
