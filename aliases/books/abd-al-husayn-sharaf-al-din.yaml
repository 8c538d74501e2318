- id: al-murajaat
  name:
    ar: المراجعات
    en: al-Muraja'at
  genres:
    - creed
  prominence: 3
  review:
    status: model-labelled
