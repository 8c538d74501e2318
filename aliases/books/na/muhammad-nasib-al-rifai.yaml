- id: al-tawassul-ila-haqiqat-al-tawassul
  name:
    ar: التوصل إلى حقيقة التوسل
    en: al-Tawassul ila Haqiqat al-Tawassul
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37535
      publisher: دار لبنان
      place: بيروت
      year: 1399/1979
  review:
    status: model-labelled
