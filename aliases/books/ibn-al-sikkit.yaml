- id: islah-al-mantiq
  name:
    ar: إصلاح المنطق
    en: Islah al-Mantiq
  genres:
    - philology
  prominence: 3
  editions:
    - shamela: 7508
  review:
    status: model-labelled

- id: al-alfaz-ibn-al-sikkit
  name:
    ar: الألفاظ
    en: al-Alfaz
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 13249
  review:
    status: model-labelled
