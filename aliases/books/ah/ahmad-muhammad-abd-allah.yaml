- id: zahirat-al-taqarud-fi-al-nahw-al-arabi
  name:
    ar: ظاهرة التقارض في النحو العربي
    en: Zahirat al-Taqarud fi al-Nahw al-Arabi
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 23076
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
