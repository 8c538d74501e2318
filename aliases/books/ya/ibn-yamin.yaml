- id: diwan-ibn-yamin
  name:
    ar: ديوان ابن يمين
    en: Diwan Ibn Yamin
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
