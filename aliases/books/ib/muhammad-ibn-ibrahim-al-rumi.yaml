- id: thiqat-al-muslim-bi-allah
  name:
    ar: ثقة المسلم بالله تعالى في ضوء الكتاب والسنة
    en: Thiqat al-Muslim bi-Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17071
  review:
    status: model-labelled
