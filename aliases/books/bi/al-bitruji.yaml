- id: kitab-al-haya
  name:
    ar: كتاب الهيئة
    en: Kitab al-Hay'a
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - On the Principles of Astronomy
  review:
    status: model-labelled
