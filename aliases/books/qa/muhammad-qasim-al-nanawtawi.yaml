- id: tahdhir-al-nas
  name:
    ar: تحذير الناس
    en: Tahdhir al-Nas
  language: ur
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
