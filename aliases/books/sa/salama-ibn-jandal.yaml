- id: diwan-salama-ibn-jandal
  name:
    ar: ديوان سلامة بن جندل
    en: Diwan Salama ibn Jandal
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 149483
  review:
    status: model-labelled
