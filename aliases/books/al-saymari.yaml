- id: akhbar-abi-hanifa-wa-ashabihi
  name:
    ar: أخبار أبي حنيفة وأصحابه
    en: Akhbar Abi Hanifa wa Ashabihi
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6651
  review:
    status: model-labelled
