- id: mujam-al-sahaba-ibn-qani
  name:
    ar: معجم الصحابة
    en: Mu'jam al-Sahaba
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 13178
  review:
    status: model-labelled
