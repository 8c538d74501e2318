- id: sabil-al-dawa-al-islamiyya-li-al-wiqaya-min-al-muskirat
  name:
    ar: سبيل الدعوة الإسلامية للوقاية من المسكرات والمخدرات
    en: Sabil al-Da'wa al-Islamiyya li-l-Wiqaya min al-Muskirat
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 12235
  review:
    status: model-labelled
