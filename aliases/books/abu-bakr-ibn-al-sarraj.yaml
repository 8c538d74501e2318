- id: al-usul-fi-al-nahw
  name:
    ar: الأصول في النحو
    en: al-Usul fi al-Nahw
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 7365
  review:
    status: model-labelled
