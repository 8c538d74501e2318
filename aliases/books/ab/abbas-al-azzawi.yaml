- id: ashair-al-iraq
  name:
    ar: عشائر العراق
    en: Asha'ir al-Iraq
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 498
  review:
    status: model-labelled
