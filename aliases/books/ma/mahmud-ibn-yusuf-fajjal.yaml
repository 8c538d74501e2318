- id: al-quran-al-karim-manhaj-mutakamil
  name:
    ar: القرآن الكريم منهج متكامل
    en: al-Qur'an al-Karim Manhaj Mutakamil
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1476
  review:
    status: model-labelled
