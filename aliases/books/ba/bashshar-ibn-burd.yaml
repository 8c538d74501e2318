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
  sources:
    - work: kahhala
      at: 3/44
      for:
        - author
  review:
    status: model-labelled
