- id: kitab-al-tahrish
  name:
    ar: كتاب التحريش
    en: Kitab al-Tahrish
  genres:
    - sects
  prominence: 2
  sources:
    - work: ibn-al-nadim
      at: "215"
      for:
        - name
        - author
  review:
    status: model-labelled
