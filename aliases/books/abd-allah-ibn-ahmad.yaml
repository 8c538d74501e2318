- id: al-sunna-abd-allah-ibn-ahmad
  name:
    ar: السنة
    en: al-Sunna
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 323
  review:
    status: model-labelled
