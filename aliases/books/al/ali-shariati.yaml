- id: fatima-hiya-fatima
  name:
    ar: فاطمة هي فاطمة
    en: Fatima Hiya Fatima
  language: fa
  genres:
    - biography
  prominence: 2
  aliases:
    english-title:
      - Fatima Is Fatima
  review:
    status: model-labelled

- id: al-tashayyu-al-alawi-wa-al-tashayyu-al-safawi
  name:
    ar: التشيع العلوي والتشيع الصفوي
    en: al-Tashayyu al-Alawi wa-l-Tashayyu al-Safawi
  language: fa
  genres:
    - sects
  prominence: 2
  review:
    status: model-labelled
