- id: diwan-kuthayyir-azza
  name:
    ar: ديوان كثير عزة
    en: Diwan Kuthayyir Azza
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
