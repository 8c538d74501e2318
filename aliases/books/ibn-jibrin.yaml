- id: fatawa-ibn-jibrin
  name:
    ar: فتاوى ابن جبرين
    en: Fatawa Ibn Jibrin
  genres:
    - fatwas
  prominence: 2
  editions:
    - shamela: 4482
  review:
    status: model-labelled

- id: sharh-al-tahawiyya-ibn-jibrin
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7724
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled
