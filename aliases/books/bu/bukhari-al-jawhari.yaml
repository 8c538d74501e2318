- id: taj-al-salatin
  name:
    ar: تاج السلاطين
    en: Taj al-Salatin
  language: ms
  genres:
    - governance
  prominence: 2
  review:
    status: model-labelled
