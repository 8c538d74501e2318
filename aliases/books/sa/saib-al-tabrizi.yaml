- id: diwan-saib
  name:
    ar: ديوان صائب
    en: Diwan Sa'ib
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
