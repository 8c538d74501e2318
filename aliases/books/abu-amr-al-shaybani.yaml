- id: kitab-al-jim
  name:
    ar: كتاب الجيم
    en: Kitab al-Jim
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 7302
  review:
    status: model-labelled
