- id: banu-israil-fi-daw-al-islam
  name:
    ar: بنو إسرائيل في ضوء الإسلام
    en: Banu Isra'il fi Daw al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 9893
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1395/1975
  review:
    status: model-labelled
