- id: al-tadmin-al-nahwi-fi-al-quran-al-karim
  name:
    ar: التضمين النحوي في القرآن الكريم
    en: al-Tadmin al-Nahwi fi al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 95526
      publisher: دار الزمان
      place: المدينة المنورة
      year: 1426/2005
      volumes: 2
  review:
    status: model-labelled
