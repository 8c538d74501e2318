- id: fadail-misr-al-mahrusa
  name:
    ar: فضائل مصر المحروسة
    en: Fada'il Misr al-Mahrusa
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 405
  review:
    status: model-labelled
