- id: humay-wa-humayun
  name:
    ar: هماي وهمايون
    en: Humay wa-Humayun
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
