- id: sharh-al-qawaid-al-fiqhiyya
  name:
    ar: شرح القواعد الفقهية
    en: Sharh al-Qawa'id al-Fiqhiyya
    translit: Sharḥ al-qawāʻid al-fiqhīyah
  genres:
    - legal-maxims
  prominence: 3
  editions:
    - shamela: 6330
      editor: مصطفى أحمد الزرقا
      publisher: دار القلم
      place: دمشق
      year: 1409/1989
  relations:
    commentary-on:
      - majallat-al-ahkam-al-adliyya
  review:
    status: model-labelled
