- id: diwan-al-barudi
  name:
    ar: ديوان البارودي
    en: Diwan al-Barudi
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
