- id: diwan-najati
  name:
    ar: ديوان نجاتي
    en: Diwan Najati
  language: tr
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
