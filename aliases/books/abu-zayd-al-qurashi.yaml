- id: jamharat-ashar-al-arab
  name:
    ar: جمهرة أشعار العرب
    en: Jamharat Ash'ar al-Arab
  genres:
    - poetry
  prominence: 3
  editions:
    - shamela: 1487
  review:
    status: model-labelled
