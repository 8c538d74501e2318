- id: al-mustasfa
  name:
    ar: المستصفى
    en: al-Mustasfa
  genres:
    - fiqh
  prominence: 4
  review:
    status: model-labelled
