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
      publisher: دار الرشيد
      place: دمشق
      year: 1416/1995
      volumes: 16
  review:
    status: model-labelled
