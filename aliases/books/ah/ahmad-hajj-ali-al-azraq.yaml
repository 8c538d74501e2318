- id: al-muskirat-wa-al-mukhaddirat
  name:
    ar: المسكرات والمخدرات
    en: al-Muskirat wa-l-Mukhaddirat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8936
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
