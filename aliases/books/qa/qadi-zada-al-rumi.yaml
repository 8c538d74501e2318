- id: sharh-al-mulakhkhas-fi-al-haya
  name:
    ar: شرح الملخص في الهيئة
    en: Sharh al-Mulakhkhas fi al-Hay'a
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - al-mulakhkhas-fi-al-haya
  review:
    status: model-labelled

- id: sharh-ashkal-al-tasis
  name:
    ar: شرح أشكال التأسيس
    en: Sharh Ashkal al-Ta'sis
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - ashkal-al-tasis
  review:
    status: model-labelled
