- id: diwan-bashshar
  name:
    ar: ديوان بشار بن برد
    en: Diwan Bashshar ibn Burd
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
