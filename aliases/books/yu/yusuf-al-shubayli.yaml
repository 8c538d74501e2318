- id: fiqh-al-khilaf-wa-atharuhu
  name:
    ar: فقه الخلاف وأثره في القضاء على الإرهاب
    en: Fiqh al-Khilaf wa-Atharuhu
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1199
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
