- id: kitab-al-rayat-muhammad-ibn-musa-al-razi
  name:
    ar: كتاب الرايات لمحمد بن موسى الرازي
    en: Kitab al-Rayat li-Muhammad ibn Musa al-Razi
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 12/62
      for:
        - name
        - author
  review:
    status: model-labelled
