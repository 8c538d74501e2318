- id: awn-al-hannan-fi-sharh-al-amthal-fi-al-quran
  name:
    ar: عون الحنان في شرح الأمثال في القرآن
    en: Awn al-Hannan fi Sharh al-Amthal fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38000
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1425/2004
  review:
    status: model-labelled
