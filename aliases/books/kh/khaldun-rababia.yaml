- id: adhabat-al-ilm
  name:
    ar: عذابات العلم
    en: Adhabat al-Ilm
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 237
      year: 1442/2021
  review:
    status: model-labelled
