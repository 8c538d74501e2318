- id: al-tarbiya-al-islamiyya-usuluha-wa-tatawwuruha
  name:
    ar: التربية الإسلامية أصولها وتطورها في البلاد العربية
    en: al-Tarbiya al-Islamiyya Usuluha wa-Tatawwuruha
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7436
      publisher: عالم الكتب
      year: 1425/2005
  review:
    status: model-labelled
