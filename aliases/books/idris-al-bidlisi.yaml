- id: hasht-bihisht
  name:
    ar: هشت بهشت
    en: Hasht Bihisht
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
