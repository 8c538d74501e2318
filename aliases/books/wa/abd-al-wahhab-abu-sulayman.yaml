- id: khasais-al-tafkir-al-fiqhi
  name:
    ar: خصائص التفكير الفقهي عند الشيخ محمد بن عبد الوهاب
    en: Khasa'is al-Tafkir al-Fiqhi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 11173
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      year: 1411/1991
  review:
    status: model-labelled

- id: inayat-al-muslimin-bi-al-waqf
  name:
    ar: عناية المسلمين بالوقف خدمة للقرآن الكريم
    en: Inayat al-Muslimin bi-l-Waqf
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11312
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      volumes: 1
  review:
    status: model-labelled

- id: kitabat-al-bahth-al-ilmi
  name:
    ar: كتابة البحث العلمي صياغة جديدة
    en: Kitabat al-Bahth al-Ilmi
  genres:
    - general
  prominence: 2
  aliases:
    short-title:
      - كتابة البحث العلمي
  editions:
    - shamela: 8350
      publisher: دار الشروق
      year: 1416/1996
  review:
    status: model-labelled
