- id: tashih-khata-tarikhi-hawla-al-wahhabiyya
  name:
    ar: تصحيح خطأ تاريخي حول الوهابية
    en: Tashih Khata Tarikhi hawla al-Wahhabiyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 9850
  review:
    status: model-labelled
