- id: dhakhira-yi-khwarazmshahi
  name:
    ar: ذخيرة خوارزمشاهي
    en: Dhakhira-yi Khwarazmshahi
  language: fa
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - The Treasure of the Khwarazmshah
  review:
    status: model-labelled
