- id: tawarikh-al-uthman
  name:
    ar: تواريخ آل عثمان
    en: Tawarikh Al Uthman
  language: tr
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
