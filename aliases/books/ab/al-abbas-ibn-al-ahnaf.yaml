- id: diwan-al-abbas-ibn-al-ahnaf
  name:
    ar: ديوان العباس بن الأحنف
    en: Diwan al-Abbas ibn al-Ahnaf
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
