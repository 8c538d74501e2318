- id: marwiyyat-ghazwat-bani-al-mustaliq
  name:
    ar: مرويات غزوة بني المصطلق وهي غزوة المريسيع
    en: Marwiyyat Ghazwat Bani al-Mustaliq
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11425
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: marwiyyat-ghazwat-hunayn
  name:
    ar: مرويات غزوة حنين وحصار الطائف
    en: Marwiyyat Ghazwat Hunayn
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 1308
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1412
  review:
    status: model-labelled
