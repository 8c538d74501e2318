- id: jawahir-al-balagha
  name:
    ar: جواهر البلاغة في المعاني والبيان والبديع
    en: Jawahir al-Balagha
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - جواهر البلاغة
  editions:
    - shamela: 9256
  review:
    status: model-labelled

- id: jawahir-al-adab-al-hashimi
  name:
    ar: جواهر الأدب في أدبيات وإنشاء لغة العرب
    en: Jawahir al-Adab
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - جواهر الأدب
  editions:
    - shamela: 21505
  review:
    status: model-labelled
