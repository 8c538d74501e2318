- id: diwan-kalim
  name:
    ar: ديوان كليم
    en: Diwan Kalim
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
