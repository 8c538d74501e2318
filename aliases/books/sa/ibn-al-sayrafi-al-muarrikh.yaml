- id: inba-al-hasr
  name:
    ar: إنباء الهصر بأبناء العصر
    en: Inba al-Hasr
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30026
  sources:
    - work: kahhala
      at: 7/89
      for:
        - author
  review:
    status: model-labelled
