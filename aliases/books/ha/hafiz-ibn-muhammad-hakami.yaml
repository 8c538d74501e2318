- id: marwiyyat-ghazwat-al-hudaybiya
  name:
    ar: مرويات غزوة الحديبية جمع وتخريج ودراسة
    en: Marwiyyat Ghazwat al-Hudaybiya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11394
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1406
  review:
    status: model-labelled
