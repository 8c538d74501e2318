- id: al-adrar-al-najima-an-taati-al-muskirat
  name:
    ar: الأضرار الناجمة عن تعاطي المسكرات والمخدرات
    en: al-Adrar al-Najima an Ta'ati al-Muskirat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7543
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
  review:
    status: model-labelled
