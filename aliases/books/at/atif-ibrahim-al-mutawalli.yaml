- id: suwar-al-ilam-al-islami-fi-al-quran-al-karim
  name:
    ar: صور الإعلام الإسلامي في القرآن الكريم
    en: Suwar al-I'lam al-Islami fi al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 96238
      year: 1432/2011
  review:
    status: model-labelled
