- id: tashil-al-sabila
  name:
    ar: تسهيل السابلة لمريد معرفة الحنابلة
    en: Tashil al-Sabila
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 132527
  review:
    status: model-labelled
