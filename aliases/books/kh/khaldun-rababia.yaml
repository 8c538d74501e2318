- id: adhabat-al-ilm
  name:
    ar: عذابات العلم
    en: Adhabat al-Ilm
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 237
  review:
    status: model-labelled
