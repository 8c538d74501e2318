- id: masail-idhan
  name:
    ar: مسائل إذن
    en: Masa'il Idhan
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 3545
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423
  review:
    status: model-labelled
