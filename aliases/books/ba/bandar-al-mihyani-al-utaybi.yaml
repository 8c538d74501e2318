- id: al-hukm-bi-ghayr-ma-anzala-allah
  name:
    ar: الحكم بغير ما أنزل الله
    en: al-Hukm bi-Ghayr ma Anzala Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 160
      year: 1437/2016
  review:
    status: model-labelled
