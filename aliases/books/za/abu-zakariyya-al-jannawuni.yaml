- id: kitab-al-wad
  name:
    ar: كتاب الوضع
    en: Kitab al-Wad
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
