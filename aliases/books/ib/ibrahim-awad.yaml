- id: ismat-al-quran-al-karim
  name:
    ar: عصمة القرآن الكريم وجهالات المبشرين
    en: Ismat al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1415
      publisher: مكتبة زهراء الشرق
      place: القاهرة
      year: 1426/2005
  review:
    status: model-labelled
