- id: kitab-al-qarastun
  name:
    ar: كتاب القرسطون
    en: Kitab al-Qarastun
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled
