- id: sus-al-alima
  name:
    ar: سوس العالمة
    en: Sus al-Alima
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 30038
  review:
    status: model-labelled
