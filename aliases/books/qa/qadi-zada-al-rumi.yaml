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
  sources:
    - work: hadiyya
      at: 2/480
      for:
        - author
    - work: kahhala
      at: 13/47
      for:
        - author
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
  sources:
    - work: kahhala
      at: 13/47
      for:
        - name
        - author
    - work: fihrist
      at: work_1562
      for:
        - name
        - author
  review:
    status: model-labelled
