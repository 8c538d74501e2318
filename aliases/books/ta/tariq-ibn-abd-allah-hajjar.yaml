- id: tarikh-al-madaris-al-waqfiyya-fi-al-madina-al-munawwara
  name:
    ar: تاريخ المدارس الوقفية في المدينة المنورة
    en: Tarikh al-Madaris al-Waqfiyya fi al-Madina al-Munawwara
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 10034
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
  review:
    status: model-labelled

- id: waqi-al-tarwih-al-muasir
  name:
    ar: واقع الترويح المعاصر لدى الطفل المسلم من وجهة نظر الآباء والأمهات
    en: Waqi al-Tarwih al-Mu'asir
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 2583
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424
  review:
    status: model-labelled
