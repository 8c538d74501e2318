- id: diwan-ibn-khafaja
  name:
    ar: ديوان ابن خفاجة
    en: Diwan Ibn Khafaja
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
