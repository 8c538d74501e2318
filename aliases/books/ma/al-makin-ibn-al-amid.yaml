- id: al-majmu-al-mubarak
  name:
    ar: المجموع المبارك
    en: al-Majmu al-Mubarak
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 3/122
      for:
        - author
  review:
    status: model-labelled
