- id: diwan-al-zahawi
  name:
    ar: ديوان الزهاوي
    en: Diwan al-Zahawi
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
