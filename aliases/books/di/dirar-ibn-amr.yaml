- id: kitab-al-tahrish
  name:
    ar: كتاب التحريش
    en: Kitab al-Tahrish
  genres:
    - sects
  prominence: 2
  review:
    status: model-labelled
