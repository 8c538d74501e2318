- id: diwan-ibn-hamdis
  name:
    ar: ديوان ابن حمديس
    en: Diwan Ibn Hamdis
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
