- id: tarikh-al-quran-al-karim
  name:
    ar: تاريخ القرآن الكريم
    en: Tarikh al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 2228
  review:
    status: model-labelled
