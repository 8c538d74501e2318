- id: al-udda-fi-irab-al-umda
  name:
    ar: العدة في إعراب العمدة
    en: al-Udda fi I'rab al-Umda
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 150600
  relations:
    study-of:
      - umdat-al-ahkam
  review:
    status: model-labelled
