- id: min-al-mushkilat-al-lughawiyya-fi-al-quran
  name:
    ar: من المشكلات اللغوية في القرآن الكريم
    en: Min al-Mushkilat al-Lughawiyya fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 4458
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1395/1975
  review:
    status: model-labelled
