- id: bahth-aqadi-fi-lafz-al-sayyid
  name:
    ar: بحث عقدي في لفظ السيد
    en: Bahth Aqadi fi Lafz al-Sayyid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9046
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled
