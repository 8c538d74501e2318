- id: jami-ibn-jafar
  name:
    ar: جامع ابن جعفر
    en: Jami Ibn Ja'far
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
