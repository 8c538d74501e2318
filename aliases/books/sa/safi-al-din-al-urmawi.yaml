- id: kitab-al-adwar
  name:
    ar: كتاب الأدوار
    en: Kitab al-Adwar
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled
