- id: burhan-i-qati
  name:
    ar: برهان قاطع
    en: Burhan-i Qati
  language: fa
  genres:
    - dictionaries
  prominence: 2
  review:
    status: model-labelled
