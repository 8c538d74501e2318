- id: mujam-al-tawhid
  name:
    ar: معجم التوحيد
    en: Mu'jam al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 603
  review:
    status: model-labelled
