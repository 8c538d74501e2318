- id: sharh-al-mufassal-ibn-yaish
  name:
    ar: شرح المفصل
    en: Sharh al-Mufassal
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 13301
  relations:
    commentary-on:
      - al-mufassal
  review:
    status: model-labelled
