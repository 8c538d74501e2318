- id: al-jadwal-fi-irab-al-quran
  name:
    ar: الجدول في إعراب القرآن
    en: al-Jadwal fi I'rab al-Qur'an
  genres:
    - quranic-sciences
    - grammar
  prominence: 2
  editions:
    - shamela: 22916
  review:
    status: model-labelled
