- id: zawaid-ibn-al-jawzi-ala-muqatil
  name:
    ar: زوائد ابن الجوزي على مقاتل في الوجوه والنظائر
    en: Zawa'id Ibn al-Jawzi ala Muqatil
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 6
  review:
    status: model-labelled
