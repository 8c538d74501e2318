- id: thiqat-al-muslim-bi-allah
  name:
    ar: ثقة المسلم بالله تعالى في ضوء الكتاب والسنة
    en: Thiqat al-Muslim bi-Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17071
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1434/2013
  review:
    status: model-labelled
