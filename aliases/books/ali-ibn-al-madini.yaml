- id: al-ilal-ibn-al-madini
  name:
    ar: العلل
    en: al-Ilal
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 6038
  review:
    status: model-labelled
