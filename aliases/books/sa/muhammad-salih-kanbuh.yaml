- id: amal-i-salih
  name:
    ar: عمل صالح
    en: Amal-i Salih
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
