- id: diwan-ibn-khafaja
  name:
    ar: ديوان ابن خفاجة
    en: Diwan Ibn Khafaja
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/9
      for:
        - author
    - work: kahhala
      at: 1/74
      for:
        - author
  review:
    status: model-labelled
