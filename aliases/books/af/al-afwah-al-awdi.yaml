- id: diwan-al-afwah-al-awdi
  name:
    ar: ديوان الأفوه الأودي
    en: Diwan al-Afwah al-Awdi
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 14278
  review:
    status: model-labelled
