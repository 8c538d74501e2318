- id: diwan-al-khalil
  name:
    ar: ديوان الخليل
    en: Diwan al-Khalil
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
