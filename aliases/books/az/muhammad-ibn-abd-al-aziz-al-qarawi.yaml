- id: al-jadid-fi-sharh-kitab-al-tawhid
  name:
    ar: الجديد في شرح كتاب التوحيد
    en: al-Jadid fi Sharh Kitab al-Tawhid
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9947
      editor: محمد بن أحمد سيد أحمد
      publisher: مكتبة السوادي
      place: جدة
      year: 1424/2003
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled
