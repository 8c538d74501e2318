- id: kitab-al-unwan
  name:
    ar: كتاب العنوان
    en: Kitab al-Unwan
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
