- id: kitab-al-filaha
  name:
    ar: كتاب الفلاحة
    en: Kitab al-Filaha
  genres:
    - other-sciences
  prominence: 2
  review:
    status: model-labelled
