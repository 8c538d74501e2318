- id: fadail-misr-al-mahrusa
  name:
    ar: فضائل مصر المحروسة
    en: Fada'il Misr al-Mahrusa
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 405
  sources:
    - work: idah
      at: 2/197
      says:
        author: أبو عمر محمد بن يوسف الكندي
  review:
    status: model-labelled
