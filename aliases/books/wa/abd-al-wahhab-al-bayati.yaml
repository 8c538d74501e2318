- id: abariq-muhashshama
  name:
    ar: أباريق مهشمة
    en: Abariq Muhashshama
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
