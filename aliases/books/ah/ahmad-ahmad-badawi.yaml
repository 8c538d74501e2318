- id: min-balaghat-al-quran
  name:
    ar: من بلاغة القرآن
    en: Min Balaghat al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 38085
      publisher: دار نهضة مصر
      place: القاهرة
      year: 2005 CE
  review:
    status: model-labelled
