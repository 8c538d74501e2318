- id: ahkam-al-qada-fi-al-siyam
  name:
    ar: أحكام القضاء في الصيام
    en: Ahkam al-Qada fi al-Siyam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12178
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1425
  review:
    status: model-labelled
