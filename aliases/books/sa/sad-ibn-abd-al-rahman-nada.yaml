- id: mafhum-al-asma-wa-al-sifat
  name:
    ar: مفهوم الأسماء والصفات
    en: Mafhum al-Asma wa-l-Sifat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 23080
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
