- id: islah-al-majisti
  name:
    ar: إصلاح المجسطي
    en: Islah al-Majisti
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - Correction of the Almagest
  relations:
    study-of:
      - al-majisti
  review:
    status: model-labelled
