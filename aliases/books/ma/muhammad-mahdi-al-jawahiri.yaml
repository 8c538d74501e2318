- id: diwan-al-jawahiri
  name:
    ar: ديوان الجواهري
    en: Diwan al-Jawahiri
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
