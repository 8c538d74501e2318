- id: diwan-nadim
  name:
    ar: ديوان نديم
    en: Diwan Nadim
  language: tr
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
