- id: diwan-al-farazdaq
  name:
    ar: ديوان الفرزدق
    en: Diwan al-Farazdaq
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
