- id: kitab-sirat-al-nabi
  name:
    ar: كتاب سيرة النبي
    en: Kitab Sirat al-Nabi
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11340
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
