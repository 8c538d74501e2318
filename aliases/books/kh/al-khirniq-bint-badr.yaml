- id: diwan-al-khirniq
  name:
    ar: ديوان الخرنق
    en: Diwan al-Khirniq
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
