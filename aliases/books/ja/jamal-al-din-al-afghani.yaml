- id: al-radd-ala-al-dahriyyin
  name:
    ar: الرد على الدهريين
    en: al-Radd ala al-Dahriyyin
  language: fa
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - The Refutation of the Materialists
  review:
    status: model-labelled
