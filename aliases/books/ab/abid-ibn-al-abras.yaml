- id: diwan-abid-ibn-al-abras
  name:
    ar: ديوان عبيد بن الأبرص
    en: Diwan Abid ibn al-Abras
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
