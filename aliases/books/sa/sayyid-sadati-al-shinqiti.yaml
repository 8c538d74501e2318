- id: al-qanawat-al-fadaiyya
  name:
    ar: القنوات الفضائية
    en: al-Qanawat al-Fada'iyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31343
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1420/1999
  review:
    status: model-labelled
