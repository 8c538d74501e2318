- id: al-uslub-ahmad-al-shayib
  name:
    ar: الأسلوب
    en: al-Uslub
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 7357
  review:
    status: model-labelled
