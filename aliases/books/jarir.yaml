- id: diwan-jarir
  name:
    ar: ديوان جرير
    en: Diwan Jarir
  genres:
    - poetry
  prominence: 3
  editions:
    - shamela: 133412
  review:
    status: model-labelled
