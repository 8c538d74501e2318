- id: al-musannaf-li-al-kindi
  name:
    ar: المصنف
    en: al-Musannaf
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
