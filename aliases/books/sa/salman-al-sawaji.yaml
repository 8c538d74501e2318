- id: diwan-salman-al-sawaji
  name:
    ar: ديوان سلمان الساوجي
    en: Diwan Salman al-Sawaji
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
