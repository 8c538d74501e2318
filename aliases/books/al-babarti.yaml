- id: al-inaya-sharh-al-hidaya
  name:
    ar: العناية شرح الهداية
    en: al-Inaya Sharh al-Hidaya
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - العناية
  editions:
    - shamela: 9403
  relations:
    commentary-on:
      - al-hidaya-al-marghinani
  review:
    status: model-labelled
