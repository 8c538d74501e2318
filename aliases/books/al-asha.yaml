- id: diwan-al-asha
  name:
    ar: ديوان الأعشى
    en: Diwan al-A'sha
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
