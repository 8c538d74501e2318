- id: mujam-al-bida
  name:
    ar: معجم البدع
    en: Mu'jam al-Bida
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 16676
      publisher: دار العاصمة
      year: 1417/1996
  review:
    status: model-labelled
