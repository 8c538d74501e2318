- id: al-khitab-al-qurani-li-ahl-al-kitab
  name:
    ar: الخطاب القرآني لأهل الكتاب وموقفهم منه قديما وحديثا
    en: al-Khitab al-Qur'ani li-Ahl al-Kitab
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 132385
      year: 1431
  review:
    status: model-labelled
