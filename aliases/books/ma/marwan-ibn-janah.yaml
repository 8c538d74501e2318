- id: kitab-al-tanqih
  name:
    ar: كتاب التنقيح
    en: Kitab al-Tanqih
  genres:
    - philology
  prominence: 2
  review:
    status: model-labelled
