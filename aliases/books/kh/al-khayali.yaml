- id: hashiyat-al-khayali
  name:
    ar: حاشية الخيالي على شرح العقائد
    en: Hashiyat al-Khayali
  genres:
    - creed
  prominence: 2
  relations:
    gloss-on:
      - sharh-al-aqaid-al-nasafiyya
  review:
    status: model-labelled
