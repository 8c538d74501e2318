- id: haft-iqlim
  name:
    ar: هفت إقليم
    en: Haft Iqlim
  language: fa
  genres:
    - geography
    - biography
  prominence: 2
  aliases:
    english-gloss:
      - The Seven Climes
  review:
    status: model-labelled
