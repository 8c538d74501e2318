- id: shakhsiyyat-misr
  name:
    ar: شخصية مصر
    en: Shakhsiyyat Misr
  genres:
    - geography
  prominence: 2
  aliases:
    english-gloss:
      - The Personality of Egypt
  review:
    status: model-labelled
