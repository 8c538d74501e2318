- id: hayy-ibn-yaqzan
  name:
    ar: حي بن يقظان
    en: Hayy ibn Yaqzan
  genres:
    - philosophy
    - literature
  prominence: 4
  aliases:
    popular-name:
      - Philosophus Autodidactus
    english-title:
      - The Improvement of Human Reason
  editions:
    - shamela: 9734
  review:
    status: model-labelled
