- id: al-nasikh-wa-al-mansukh-al-zuhri
  name:
    ar: الناسخ والمنسوخ وتنزيل القرآن
    en: al-Nasikh wa al-Mansukh wa Tanzil al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 26887
  ids:
    openiti: 0124IbnShihabZuhri.TanzilQuran
  note: Attributed to al-Zuhri.
  review:
    status: model-labelled
