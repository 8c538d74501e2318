- id: sharh-dalil-al-talib
  name:
    ar: شرح دليل الطالب
    en: Sharh Dalil al-Talib
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 803
  relations:
    commentary-on:
      - dalil-al-talib
  review:
    status: model-labelled
