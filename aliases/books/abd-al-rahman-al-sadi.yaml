- id: tafsir-al-sadi
  name:
    ar: تيسير الكريم الرحمن في تفسير كلام المنان
    en: Taysir al-Karim al-Rahman
  genres:
    - tafsir
  prominence: 5
  aliases:
    short-title:
      - تيسير الكريم الرحمن
    popular-name:
      - تفسير السعدي
      - تفسير ابن سعدي
  editions:
    - shamela: 42
  review:
    status: model-labelled

- id: manhaj-al-salikin
  name:
    ar: منهج السالكين وتوضيح الفقه في الدين
    en: Manhaj al-Salikin
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - منهج السالكين
  editions:
    - shamela: 12099
  review:
    status: model-labelled

- id: al-qawaid-al-hisan
  name:
    ar: القواعد الحسان لتفسير القرآن
    en: al-Qawa'id al-Hisan
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - القواعد الحسان
  editions:
    - shamela: 9077
  review:
    status: model-labelled

- id: al-qawl-al-sadid-al-sadi
  name:
    ar: القول السديد شرح كتاب التوحيد
    en: al-Qawl al-Sadid Sharh Kitab al-Tawhid
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - القول السديد
    full-title:
      - القول السديد في مقاصد التوحيد
  editions:
    - shamela: 8529
      publisher: النفائس
      canonical: true
      reason: The fuller text of the two rows.
    - shamela: 10458
      publisher: الوزارة
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: bahjat-qulub-al-abrar
  name:
    ar: بهجة قلوب الأبرار وقرة عيون الأخيار
    en: Bahjat Qulub al-Abrar
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - بهجة قلوب الأبرار
  editions:
    - shamela: 9945
      publisher: الرشد
      canonical: true
      reason: The fuller text of the two rows.
    - shamela: 31304
      publisher: الوزارة
  review:
    status: model-labelled

- id: al-wasail-al-mufida
  name:
    ar: الوسائل المفيدة للحياة السعيدة
    en: al-Wasa'il al-Mufida
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - الوسائل المفيدة
  editions:
    - shamela: 9089
  review:
    status: model-labelled

- id: taysir-al-latif-al-mannan
  name:
    ar: تيسير اللطيف المنان في خلاصة تفسير القرآن
    en: Taysir al-Latif al-Mannan
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - تيسير اللطيف المنان
  editions:
    - shamela: 31363
      publisher: الأوقاف السعودية
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 1461
      editor: المزيد
  review:
    status: model-labelled
