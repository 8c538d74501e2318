- id: kitab-al-ukar
  name:
    ar: كتاب الأكر
    en: Kitab al-Ukar
  language: grc
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - Spherics
  review:
    status: model-labelled
