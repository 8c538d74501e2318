- id: al-alam-al-zirikli
  name:
    ar: الأعلام
    en: al-A'lam
  genres:
    - biography
  prominence: 4
  editions:
    - shamela: 12286
  review:
    status: model-labelled
