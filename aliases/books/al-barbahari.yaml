- id: sharh-al-sunna-al-barbahari
  name:
    ar: شرح السنة
    en: Sharh al-Sunna
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - Explanation of the Creed
  editions:
    - shamela: 8601
  review:
    status: model-labelled
