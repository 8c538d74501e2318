- id: diwan-ibn-zaydun
  name:
    ar: ديوان ابن زيدون
    en: Diwan Ibn Zaydun
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
