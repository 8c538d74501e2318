- id: jami-ibn-baraka
  name:
    ar: جامع ابن بركة
    en: Jami Ibn Baraka
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: kitab-al-taaruf
  name:
    ar: كتاب التعارف
    en: Kitab al-Ta'aruf
  genres:
    - ibadi-fiqh
  prominence: 1
  review:
    status: model-labelled
