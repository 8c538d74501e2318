- id: ila-alladhina-yuhaddun-mafatih-al-ghayb
  name:
    ar: إلى الذين يحادون مفاتح الغيب باسم العلم الحديث
    en: Ila alladhina Yuhaddun Mafatih al-Ghayb
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8996
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1399
  review:
    status: model-labelled

- id: al-talim-fi-bilad-al-muslimin
  name:
    ar: التعليم في بلاد المسلمين
    en: al-Ta'lim fi Bilad al-Muslimin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10306
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: al-khabitha-umm-al-khabaith
  name:
    ar: الخبيثة أم الخبائث
    en: al-Khabitha Umm al-Khaba'ith
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 10354
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1403
  review:
    status: model-labelled

- id: huquq-al-insan-fi-al-islam-abd-al-fattah-ibn-sulayman-ashmawi
  name:
    ar: حقوق الإنسان في الإسلام
    en: Huquq al-Insan fi al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 23068
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
