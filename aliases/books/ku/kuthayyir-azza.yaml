- id: diwan-kuthayyir-azza
  name:
    ar: ديوان كثير عزة
    en: Diwan Kuthayyir Azza
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/837
      for:
        - author
    - work: kahhala
      at: 8/141
      for:
        - author
  review:
    status: model-labelled
