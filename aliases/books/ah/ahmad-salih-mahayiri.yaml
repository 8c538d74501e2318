- id: al-islam-fi-siraliyun
  name:
    ar: الإسلام في سيراليون
    en: al-Islam fi Siraliyun
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8735
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1393/1973
  review:
    status: model-labelled
