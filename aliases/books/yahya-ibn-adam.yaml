- id: al-kharaj-yahya-ibn-adam
  name:
    ar: الخراج
    en: al-Kharaj
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 26647
  review:
    status: model-labelled
