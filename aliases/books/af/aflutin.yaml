- id: al-tasuat-aflutin
  name:
    ar: التاسوعات
    en: al-Tasu'at
  language: grc
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Enneads
  review:
    status: model-labelled
