- id: fiqh-al-sunna
  name:
    ar: فقه السنة
    en: Fiqh al-Sunna
  genres:
    - general-fiqh
  prominence: 5
  editions:
    - shamela: 9486
  review:
    status: model-labelled
