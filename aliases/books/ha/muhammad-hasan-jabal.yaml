- id: al-mujam-al-ishtiqaqi-al-muassal
  name:
    ar: المعجم الاشتقاقي المؤصل
    en: al-Mu'jam al-Ishtiqaqi al-Mu'assal
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 21017
  review:
    status: model-labelled
