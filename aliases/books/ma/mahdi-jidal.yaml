- id: lamahat-min-hayat-al-shaykh-umar-al-arbawi
  name:
    ar: لمحات من حياة الشيخ عمر العرباوي
    en: Lamahat min Hayat al-Shaykh Umar al-Arbawi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 115128
      publisher: مجلة الإصلاح
      year: 1433/2012
  review:
    status: model-labelled
