- id: akhbar-abi-hanifa-wa-ashabihi
  name:
    ar: أخبار أبي حنيفة وأصحابه
    en: Akhbar Abi Hanifa wa-Ashabihi
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6651
      publisher: عالم الكتب
      place: بيروت
      year: 1405/1985
      volumes: 1
  ids:
    openiti: 0436HusaynSaymari.AkhbarAbiHanifa
  sources:
    - work: kahhala
      at: 4/35
      for:
        - author
  review:
    status: model-labelled
