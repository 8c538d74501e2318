- id: akhbar-abi-hanifa-wa-ashabihi
  name:
    ar: أخبار أبي حنيفة وأصحابه
    en: Akhbar Abi Hanifa wa Ashabihi
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6651
      publisher: عالم الكتب
  ids:
    openiti: 0436HusaynSaymari.AkhbarAbiHanifa
  review:
    status: model-labelled
