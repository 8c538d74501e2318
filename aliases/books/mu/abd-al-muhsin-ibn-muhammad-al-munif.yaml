- id: sharh-hadith-ibn-abbas-fi-al-faraid
  name:
    ar: شرح حديث ابن عباس في الفرائض
    en: Sharh Hadith Ibn Abbas fi al-Fara'id
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 12248
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled
