- id: diwan-hatim-al-tai
  name:
    ar: ديوان حاتم الطائي
    en: Diwan Hatim al-Ta'i
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
