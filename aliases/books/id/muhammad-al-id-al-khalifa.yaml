- id: diwan-muhammad-al-id-al-khalifa
  name:
    ar: ديوان محمد العيد آل خليفة
    en: Diwan Muhammad al-Id Al Khalifa
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 95843
  review:
    status: model-labelled
