- id: diwan-al-shushtari
  name:
    ar: ديوان الششتري
    en: Diwan al-Shushtari
  genres:
    - poetry
    - sufism
  prominence: 2
  review:
    status: model-labelled
