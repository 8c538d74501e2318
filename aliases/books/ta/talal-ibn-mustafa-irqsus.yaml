- id: al-tawassul-fi-kitab-allah
  name:
    ar: التوسل في كتاب الله
    en: al-Tawassul fi Kitab Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10320
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled
