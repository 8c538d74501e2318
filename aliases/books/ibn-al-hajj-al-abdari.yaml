- id: al-madkhal-ibn-al-hajj
  name:
    ar: المدخل
    en: al-Madkhal
  genres:
    - maliki-fiqh
    - piety
  prominence: 3
  editions:
    - shamela: 11406
  review:
    status: model-labelled
