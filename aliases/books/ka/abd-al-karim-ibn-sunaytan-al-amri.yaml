- id: al-adrar-al-najima-an-taati-al-muskirat
  name:
    ar: الأضرار الناجمة عن تعاطي المسكرات والمخدرات
    en: al-Adrar al-Najima an Ta'ati al-Muskirat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7543
      publisher: دار المآثر
      place: المدينة المنورة
      year: 1421/2001
  review:
    status: model-labelled

- id: tashil-al-manasik
  name:
    ar: تسهيل المناسك
    en: Tashil al-Manasik
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 11096
      publisher: دار المآثر
      place: المدينة المنورة
      year: 1422/2001
  review:
    status: model-labelled

- id: safahat-ramadaniyya
  name:
    ar: صفحات رمضانية
    en: Safahat Ramadaniyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 11267
      publisher: دار المآثر
      place: المدينة المنورة
      year: 1421/2001
  review:
    status: model-labelled
