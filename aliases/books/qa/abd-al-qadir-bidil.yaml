- id: diwan-bidil
  name:
    ar: ديوان بيدل
    en: Diwan Bidil
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
