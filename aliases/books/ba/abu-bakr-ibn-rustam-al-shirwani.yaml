- id: ma-la-budd-minhu-li-l-adib
  name:
    ar: ما لا بد منه للأديب
    en: Ma la Budd minhu li-l-Adib
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 3/61
      for:
        - name
        - author
  review:
    status: model-labelled
