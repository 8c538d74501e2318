- id: min-al-mushkilat-al-lughawiyya-fi-al-quran
  name:
    ar: من المشكلات اللغوية في القرآن الكريم
    en: Min al-Mushkilat al-Lughawiyya fi al-Quran
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 4458
  review:
    status: model-labelled
