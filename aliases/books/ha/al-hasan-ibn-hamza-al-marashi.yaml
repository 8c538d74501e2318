- id: al-mabsut-fi-amal-yawm-wa-layla
  name:
    ar: المبسوط في عمل يوم وليلة
    en: al-Mabsut fi Amal Yawm wa-Layla
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 3/221
      for:
        - author
    - work: hadiyya
      at: 1/271
      for:
        - author
    - work: idah
      at: 2/327
      for:
        - author
  review:
    status: model-labelled
