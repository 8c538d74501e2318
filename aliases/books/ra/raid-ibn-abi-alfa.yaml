- id: mujam-al-bida
  name:
    ar: معجم البدع
    en: Mu'jam al-Bida
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 16676
  review:
    status: model-labelled
