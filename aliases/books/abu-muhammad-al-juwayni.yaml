- id: al-jam-wa-al-farq
  name:
    ar: الجمع والفرق
    en: al-Jam wa al-Farq
  genres:
    - legal-maxims
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 14176
  review:
    status: model-labelled
