- id: manzumat-al-adab
  name:
    ar: منظومة الآداب
    en: Manzumat al-Adab
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 54
  review:
    status: model-labelled
