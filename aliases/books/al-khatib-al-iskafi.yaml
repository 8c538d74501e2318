- id: durrat-al-tanzil
  name:
    ar: درة التنزيل وغرة التأويل
    en: Durrat al-Tanzil
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - درة التنزيل
  editions:
    - shamela: 1340
  review:
    status: model-labelled
