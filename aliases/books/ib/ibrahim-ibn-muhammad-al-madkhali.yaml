- id: marwiyyat-ghazwat-al-khandaq
  name:
    ar: مرويات غزوة الخندق
    en: Marwiyyat Ghazwat al-Khandaq
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11395
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424
  review:
    status: model-labelled
