- id: sharh-manzumat-al-iman
  name:
    ar: شرح منظومة الإيمان
    en: Sharh Manzumat al-Iman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 858
  review:
    status: model-labelled
