- id: kitab-milas
  name:
    ar: كتاب ميلاس
    en: Kitab Milas
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 12/91
      for:
        - author
      says:
        name: كتاب يعرف بميلاس وكان ميلاس رجلا مجوسيا فأسلم
  review:
    status: model-labelled
