- id: ilm-al-lugha
  name:
    ar: علم اللغة
    en: Ilm al-Lugha
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 11490
      publisher: دار نهضة مصر
  review:
    status: model-labelled
