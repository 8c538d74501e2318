- id: al-filaha-al-nabatiyya
  name:
    ar: الفلاحة النبطية
    en: al-Filaha al-Nabatiyya
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Nabataean Agriculture
  review:
    status: model-labelled
