- id: al-qanawat-al-fadaiyya
  name:
    ar: القنوات الفضائية
    en: al-Qanawat al-Fada'iyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31343
  review:
    status: model-labelled
