- id: diwan-al-khansa
  name:
    ar: ديوان الخنساء
    en: Diwan al-Khansa
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
