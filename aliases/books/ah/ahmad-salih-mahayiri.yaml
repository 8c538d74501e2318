- id: al-islam-fi-siraliyun
  name:
    ar: الإسلام في سيراليون
    en: al-Islam fi Siraliyun
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8735
  review:
    status: model-labelled
