- id: diwan-naziri
  name:
    ar: ديوان نظيري
    en: Diwan Naziri
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
