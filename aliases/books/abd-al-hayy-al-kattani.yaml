- id: fihris-al-faharis
  name:
    ar: فهرس الفهارس والأثبات
    en: Fihris al-Faharis
  genres:
    - bibliography
  prominence: 3
  aliases:
    short-title:
      - فهرس الفهارس
  editions:
    - shamela: 1037
  review:
    status: model-labelled

- id: al-taratib-al-idariyya
  name:
    ar: التراتيب الإدارية
    en: al-Taratib al-Idariyya
  genres:
    - sira
    - governance
  prominence: 3
  aliases:
    popular-name:
      - نظام الحكومة النبوية
  editions:
    - shamela: 23688
  review:
    status: model-labelled
