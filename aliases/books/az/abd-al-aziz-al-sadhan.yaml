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
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled
