- id: diwan-hatim-al-tai
  name:
    ar: ديوان حاتم الطائي
    en: Diwan Hatim al-Ta'i
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 3/173
      for:
        - author
  review:
    status: model-labelled
