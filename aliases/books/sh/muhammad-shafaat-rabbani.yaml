- id: al-makki-wa-al-madani
  name:
    ar: المكي والمدني
    en: al-Makki wa-l-Madani
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 5330
  review:
    status: model-labelled
