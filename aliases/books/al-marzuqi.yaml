- id: sharh-diwan-al-hamasa-al-marzuqi
  name:
    ar: شرح ديوان الحماسة
    en: Sharh Diwan al-Hamasa
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - شرح الحماسة
  editions:
    - shamela: 26536
  relations:
    commentary-on:
      - diwan-al-hamasa
  review:
    status: model-labelled
