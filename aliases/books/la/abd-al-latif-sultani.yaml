- id: al-mazdakiyya-hiya-asl-al-ishtirakiyya
  name:
    ar: المزدكية هي أصل الاشتراكية
    en: al-Mazdakiyya Hiya Asl al-Ishtirakiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 123658
      publisher: دار الكتاب
      place: الدار البيضاء
      year: 1394/1974
  review:
    status: model-labelled

- id: siham-al-islam
  name:
    ar: سهام الإسلام
    en: Siham al-Islam
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 115131
      publisher: الشركة الوطنية للنشر والتوزيع
      year: 1400/1980
  review:
    status: model-labelled

- id: fi-sabil-al-aqida-al-islamiyya
  name:
    ar: في سبيل العقيدة الإسلامية
    en: Fi Sabil al-Aqida al-Islamiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 115132
      publisher: دار البعث
      place: قسنطينة
      year: 1402/1982
  review:
    status: model-labelled
