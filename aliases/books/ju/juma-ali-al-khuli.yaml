- id: sabil-al-dawa-al-islamiyya-li-al-wiqaya-min-al-muskirat
  name:
    ar: سبيل الدعوة الإسلامية للوقاية من المسكرات والمخدرات
    en: Sabil al-Da'wa-l-Islamiyya li-l-Wiqaya min al-Muskirat
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 12235
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402
  review:
    status: model-labelled
