- id: kitab-al-unwan
  name:
    ar: كتاب العنوان
    en: Kitab al-Unwan
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 2/304
      for:
        - name
        - author
  review:
    status: model-labelled
