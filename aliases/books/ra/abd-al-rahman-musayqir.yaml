- id: al-ghidha-wa-al-taghdhiya
  name:
    ar: الغذاء والتغذية
    en: al-Ghidha wa-l-Taghdhiya
  genres:
    - medicine
  prominence: 1
  editions:
    - shamela: 8340
  review:
    status: model-labelled
