- id: islah-al-majisti
  name:
    ar: إصلاح المجسطي
    en: Islah al-Majisti
  genres:
    - exact-sciences
  prominence: 2
  relations:
    study-of:
      - al-majisti
  review:
    status: model-labelled
