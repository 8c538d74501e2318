- id: al-sual-fi-al-quran-al-karim
  name:
    ar: السؤال في القرآن الكريم وأثره في التربية والتعليم
    en: al-Su'al fi al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 10396
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421/2001
  review:
    status: model-labelled
