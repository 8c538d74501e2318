- id: al-tadmin-al-nahwi-fi-al-quran-al-karim
  name:
    ar: التضمين النحوي في القرآن الكريم
    en: al-Tadmin al-Nahwi fi al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 95526
  review:
    status: model-labelled
