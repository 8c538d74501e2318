- id: kanz-al-walad
  name:
    ar: كنز الولد
    en: Kanz al-Walad
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
