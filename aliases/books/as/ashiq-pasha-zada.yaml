- id: tawarikh-al-uthman
  name:
    ar: تواريخ آل عثمان
    en: Tawarikh Al Uthman
  language: ota
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
