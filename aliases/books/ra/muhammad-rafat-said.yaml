- id: tarikh-nuzul-al-quran
  name:
    ar: تاريخ نزول القرآن
    en: Tarikh Nuzul al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 37483
      publisher: دار الوفاء
      place: المنصورة
      year: 1422/2002
  review:
    status: model-labelled
