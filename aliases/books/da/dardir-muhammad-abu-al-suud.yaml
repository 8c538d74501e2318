- id: zahirat-al-taqass-fi-al-nahw-al-arabi
  name:
    ar: ظاهرة التقاص في النحو العربي
    en: Zahirat al-Taqass fi al-Nahw al-Arabi
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 4215
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
