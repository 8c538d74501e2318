- id: tahdhir-al-nas
  name:
    ar: تحذير الناس
    en: Tahdhir al-Nas
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
