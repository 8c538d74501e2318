- id: min-balaghat-al-quran-fi-al-tabir
  name:
    ar: من بلاغة القرآن في التعبير بالغدو والآصال
    en: Min Balaghat al-Qur'an fi al-Ta'bir
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 2087
  review:
    status: model-labelled
