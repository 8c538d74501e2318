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
  sources:
    - work: kashf
      at: 1/824
      for:
        - name
        - author
  review:
    status: model-labelled
