- id: ilyadhat-al-jazair
  name:
    ar: إلياذة الجزائر
    en: Ilyadhat al-Jaza'ir
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
