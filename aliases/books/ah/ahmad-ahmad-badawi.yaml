- id: min-balaghat-al-quran
  name:
    ar: من بلاغة القرآن
    en: Min Balaghat al-Quran
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 38085
  review:
    status: model-labelled
