- id: sharh-al-tahawiyya-al-rajihi
  name:
    ar: شرح العقيدة الطحاوية للراجحي
    en: Sharh al-Aqida al-Tahawiyya li-l-Rajihi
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
