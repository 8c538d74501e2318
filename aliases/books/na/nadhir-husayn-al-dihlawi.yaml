- id: fatawa-nadhiriyya
  name:
    ar: فتاوى نذيرية
    en: Fatawa Nadhiriyya
  language: ur
  genres:
    - fatwas
  prominence: 2
  review:
    status: model-labelled
