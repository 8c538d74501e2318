- id: wasilat-al-najat
  name:
    ar: وسيلة النجاة
    en: Wasilat al-Najat
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled
