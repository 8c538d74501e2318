- id: diwan-hatif
  name:
    ar: ديوان هاتف
    en: Diwan Hatif
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
