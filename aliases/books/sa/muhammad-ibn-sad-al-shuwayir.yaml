- id: tashih-khata-tarikhi-hawla-al-wahhabiyya
  name:
    ar: تصحيح خطأ تاريخي حول الوهابية
    en: Tashih Khata Tarikhi hawla al-Wahhabiyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 9850
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1419
  review:
    status: model-labelled
