- id: al-adl-al-ilahi
  name:
    ar: العدل الإلهي
    en: al-Adl al-Ilahi
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - Divine Justice
  review:
    status: model-labelled
