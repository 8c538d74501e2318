- id: sharh-al-mufassal-ibn-yaish
  name:
    ar: شرح المفصل
    en: Sharh al-Mufassal
    translit: Sharḥ al-Mufaṣṣal
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 13301
  relations:
    commentary-on:
      - al-mufassal
  ids:
    openiti: 0643IbnYacish.SharhMufassal
  review:
    status: model-labelled
