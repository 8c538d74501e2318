- id: fawaid-min-sharh-kitab-al-tawhid
  name:
    ar: فوائد من شرح كتاب التوحيد
    en: Fawa'id min Sharh Kitab al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11284
      publisher: دار المسلم
  review:
    status: model-labelled
