- id: diwan-al-baradduni
  name:
    ar: ديوان البردوني
    en: Diwan al-Baradduni
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
