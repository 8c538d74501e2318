- id: kulliyyat-i-mir
  name:
    ar: كليات مير
    en: Kulliyyat-i Mir
  language: ur
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
