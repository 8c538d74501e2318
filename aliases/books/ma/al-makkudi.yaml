- id: sharh-al-makkudi
  name:
    ar: شرح المكودي على الألفية
    en: Sharh al-Makkudi
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - شرح المكودي
  editions:
    - shamela: 17719
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0807Makkudi.SharhCalaAlfiyya
  review:
    status: model-labelled
