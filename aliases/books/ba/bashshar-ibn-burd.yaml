- id: diwan-bashshar
  name:
    ar: ديوان بشار بن برد
    en: Diwan Bashshar ibn Burd
    translit: Dīwān Bashshār ibn Burd
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0167BashsharIbnBurdShacir.Diwan
  review:
    status: model-labelled
