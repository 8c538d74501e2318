- id: diwan-urfi
  name:
    ar: ديوان عرفي
    en: Diwan Urfi
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
