- id: kitab-al-tawhid-ibn-abd-al-wahhab
  name:
    ar: كتاب التوحيد
    en: Kitab al-Tawhid
  genres:
    - creed
  prominence: 5
  aliases:
    full-title:
      - كتاب التوحيد الذي هو حق الله على العبيد
    english-title:
      - The Book of Monotheism
    english-gloss:
      - The Book of Tawhid
  editions:
    - shamela: 11318
  review:
    status: model-labelled

- id: thalathat-al-usul
  name:
    ar: ثلاثة الأصول
    en: Thalathat al-Usul
  genres:
    - creed
  prominence: 4
  aliases:
    full-title:
      - ثلاثة الأصول وأدلتها
      - الأصول الثلاثة وأدلتها
    popular-name:
      - الأصول الثلاثة
    english-title:
      - The Three Fundamental Principles
  editions:
    - shamela: 11126
      canonical: true
      reason: The text alone, from the author's collected works.
    - shamela: 239
  review:
    status: model-labelled

- id: al-qawaid-al-arba
  name:
    ar: القواعد الأربع
    en: al-Qawa'id al-Arba
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - القواعد الأربعة
    english-gloss:
      - The Four Principles
      - The Four Rules
  editions:
    - shamela: 8524
  review:
    status: model-labelled

- id: kashf-al-shubuhat
  name:
    ar: كشف الشبهات
    en: Kashf al-Shubuhat
  genres:
    - creed
  prominence: 4
  aliases:
    english-gloss:
      - The Removal of Doubts
  editions:
    - shamela: 583
      editor: القاسم
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 30850
      publisher: الأوقاف السعودية
  review:
    status: model-labelled

- id: masail-al-jahiliyya
  name:
    ar: مسائل الجاهلية
    en: Masa'il al-Jahiliyya
  genres:
    - creed
  prominence: 3
  aliases:
    english-gloss:
      - Aspects of the Days of Ignorance
  editions:
    - shamela: 8137
  review:
    status: model-labelled

- id: mukhtasar-zad-al-maad
  name:
    ar: مختصر زاد المعاد
    en: Mukhtasar Zad al-Ma'ad
  genres:
    - sira
  prominence: 3
  editions:
    - shamela: 31457
  relations:
    abridgement-of:
      - zad-al-maad
  review:
    status: model-labelled

- id: mukhtasar-sirat-al-rasul
  name:
    ar: مختصر سيرة الرسول
    en: Mukhtasar Sirat al-Rasul
  genres:
    - sira
  prominence: 3
  editions:
    - shamela: 31465
  review:
    status: model-labelled

- id: fadl-al-islam
  name:
    ar: فضل الإسلام
    en: Fadl al-Islam
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11221
  review:
    status: model-labelled

- id: usul-al-iman-ibn-abd-al-wahhab
  name:
    ar: أصول الإيمان
    en: Usul al-Iman
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 1395
      editor: الجوابرة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 7504
  review:
    status: model-labelled

- id: shurut-al-salat
  name:
    ar: شروط الصلاة وأركانها وواجباتها
    en: Shurut al-Salat
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - شروط الصلاة
  editions:
    - shamela: 11266
  review:
    status: model-labelled

- id: adab-al-mashy-ila-al-salat
  name:
    ar: آداب المشي إلى الصلاة
    en: Adab al-Mashy ila al-Salat
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 7495
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 31246
      publisher: الوزارة
  review:
    status: model-labelled

- id: al-kabair-ibn-abd-al-wahhab
  name:
    ar: الكبائر
    en: al-Kaba'ir
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 1467
      editor: الجوابرة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 8531
  review:
    status: model-labelled
