- id: al-aghsan-al-nadiyya-sharh-al-khulasa-al-bahiyya
  name:
    ar: الأغصان الندية شرح الخلاصة البهية بترتيب أحداث السيرة النبوية
    en: al-Aghsan al-Nadiyya Sharh al-Khulasa al-Bahiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 122394
      publisher: دار ابن حزم
      place: القاهرة
      year: 1433/2012
  relations:
    commentary-on:
      - al-khulasa-al-bahiyya-fi-tartib-ahdath-al-sira
  review:
    status: model-labelled
