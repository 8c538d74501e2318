- id: al-wala-wa-al-bara-fi-al-islam-abu-asim-al-barakati
  name:
    ar: الولاء والبراء في الإسلام
    en: al-Wala wa-l-Bara fi al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96272
      publisher: دار الدعوة الإسلامية
      year: 1433/2012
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
      publisher: دار الصفا والمروة
      place: الإسكندرية
      year: 2010 CE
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
      publisher: دار التوزيع والنشر الإسلامية
      year: 1432/2011
  review:
    status: model-labelled
