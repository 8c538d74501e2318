- id: al-wala-wa-al-bara-fi-al-islam-abu-asim-al-barakati
  name:
    ar: الولاء والبراء في الإسلام
    en: al-Wala wa-l-Bara fi al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96272
  review:
    status: model-labelled

- id: tafnid-al-shubuhat-hawla-mirath-al-mara
  name:
    ar: تفنيد الشبهات حول ميراث المرأة في الإسلام
    en: Tafnid al-Shubuhat hawla Mirath al-Mar'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96270
  review:
    status: model-labelled

- id: dalalat-al-iqtiran
  name:
    ar: دلالة الاقتران ووجه الاحتجاج بها عند الأصوليين
    en: Dalalat al-Iqtiran
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 96269
  review:
    status: model-labelled
