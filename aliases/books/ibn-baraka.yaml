- id: jami-ibn-baraka
  name:
    ar: جامع ابن بركة
    en: Jami Ibn Baraka
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
