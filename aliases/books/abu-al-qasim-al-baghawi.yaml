- id: mujam-al-sahaba-al-baghawi
  name:
    ar: معجم الصحابة
    en: Mu'jam al-Sahaba
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 23100
  review:
    status: model-labelled
