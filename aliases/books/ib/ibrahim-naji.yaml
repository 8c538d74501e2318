- id: wara-al-ghamam
  name:
    ar: وراء الغمام
    en: Wara al-Ghamam
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
