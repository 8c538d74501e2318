- id: harakat-huruf-al-mudaraa
  name:
    ar: حركة حروف المضارعة
    en: Harakat Huruf al-Mudara'a
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 10142
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423
  review:
    status: model-labelled
