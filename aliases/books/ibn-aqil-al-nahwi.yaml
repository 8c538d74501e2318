- id: sharh-ibn-aqil
  name:
    ar: شرح ابن عقيل على ألفية ابن مالك
    en: Sharh Ibn Aqil
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - شرح ابن عقيل
  editions:
    - shamela: 9904
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled
