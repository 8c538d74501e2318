- id: al-nasikh-wa-al-mansukh-qatada
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa al-Mansukh
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 8491
  review:
    status: model-labelled
