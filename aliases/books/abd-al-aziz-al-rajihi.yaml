- id: sharh-al-tahawiyya-al-rajihi
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1094
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled
