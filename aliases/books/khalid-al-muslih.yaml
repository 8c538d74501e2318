- id: sharh-al-tahawiyya-khalid-al-muslih
  name:
    ar: شرح العقيدة الطحاوية لخالد المصلح
    en: Sharh al-Aqida al-Tahawiyya li-Khalid al-Muslih
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7712
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled
