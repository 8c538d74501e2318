- id: inba-al-hasr
  name:
    ar: إنباء الهصر بأبناء العصر
    en: Inba al-Hasr
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30026
  review:
    status: model-labelled
