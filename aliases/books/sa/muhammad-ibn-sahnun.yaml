- id: adab-al-muallimin
  name:
    ar: آداب المعلمين
    en: Adab al-Mu'allimin
  genres:
    - fiqh-topics
    - maliki-fiqh
  prominence: 2
  aliases:
    english-gloss:
      - Rules of Conduct for Teachers
  review:
    status: model-labelled
