- id: al-majmu-al-mubarak
  name:
    ar: المجموع المبارك
    en: al-Majmu al-Mubarak
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
