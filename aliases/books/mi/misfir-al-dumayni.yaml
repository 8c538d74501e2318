- id: marwiyyat-al-sira-misfir-al-dumayni
  name:
    ar: مرويات السيرة
    en: Marwiyyat al-Sira
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11393
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
