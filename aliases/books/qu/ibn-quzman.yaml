- id: diwan-ibn-quzman
  name:
    ar: ديوان ابن قزمان
    en: Diwan Ibn Quzman
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
