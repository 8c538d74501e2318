- id: rahat-al-aql
  name:
    ar: راحة العقل
    en: Rahat al-Aql
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
