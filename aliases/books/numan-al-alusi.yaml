- id: jala-al-aynayn
  name:
    ar: جلاء العينين في محاكمة الأحمدين
    en: Jala al-Aynayn
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - جلاء العينين
  editions:
    - shamela: 9943
  review:
    status: model-labelled
