- id: diwan-ghalib
  name:
    ar: ديوان غالب
    en: Diwan Ghalib
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
