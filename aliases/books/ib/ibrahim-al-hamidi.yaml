- id: kanz-al-walad
  name:
    ar: كنز الولد
    en: Kanz al-Walad
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 1/23
      for:
        - author
  review:
    status: model-labelled
