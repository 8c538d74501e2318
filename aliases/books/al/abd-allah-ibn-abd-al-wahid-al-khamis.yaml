- id: haqiqat-al-iqala
  name:
    ar: حقيقة الإقالة دراسة نظرية تطبيقية
    en: Haqiqat al-Iqala
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12148
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424
  review:
    status: model-labelled
