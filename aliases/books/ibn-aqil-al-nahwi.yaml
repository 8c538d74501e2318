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

- id: al-musaid-ibn-aqil
  name:
    ar: المساعد على تسهيل الفوائد
    en: al-Musa'id ala Tashil al-Fawa'id
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 133358
  relations:
    commentary-on:
      - tashil-al-fawaid
  review:
    status: model-labelled
