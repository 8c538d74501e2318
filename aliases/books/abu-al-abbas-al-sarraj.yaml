- id: musnad-al-sarraj
  name:
    ar: مسند السراج
    en: Musnad al-Sarraj
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 1383
  review:
    status: model-labelled
