- id: burhan-i-qati
  name:
    ar: برهان قاطع
    en: Burhan-i Qati
  language: fa
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: fihrist
      at: work_383
      for:
        - name
        - author
  review:
    status: model-labelled
