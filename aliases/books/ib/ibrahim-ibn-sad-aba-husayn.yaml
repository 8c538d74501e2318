- id: mujam-al-tawhid
  name:
    ar: معجم التوحيد
    en: Mu'jam al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 603
      publisher: دار القبس
      year: 1435/2014
      volumes: 3
  review:
    status: model-labelled
