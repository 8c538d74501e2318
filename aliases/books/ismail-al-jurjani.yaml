- id: dhakhira-yi-khwarazmshahi
  name:
    ar: ذخيرة خوارزمشاهي
    en: Dhakhira-yi Khwarazmshahi
  language: fa
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
