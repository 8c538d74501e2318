- id: diwan-ghalib
  name:
    ar: ديوان غالب
    en: Diwan Ghalib
    translit: Dīwān Ghālib
  language: ur
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
