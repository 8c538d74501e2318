- id: sadd-al-dharai-fi-masail-al-aqida
  name:
    ar: سد الذرائع في مسائل العقيدة
    en: Sadd al-Dhara'i fi Masa'il al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 2424
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422/2002
  review:
    status: model-labelled
