- id: al-rahbiyya
  name:
    ar: الرحبية
    en: al-Rahbiyya
  genres:
    - inheritance
  prominence: 3
  aliases:
    full-title:
      - بغية الباحث عن جمل الموارث
    popular-name:
      - متن الرحبية
      - المنظومة الرحبية
  editions:
    - shamela: 11372
  review:
    status: model-labelled
