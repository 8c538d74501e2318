- id: al-masail-al-tis
  name:
    ar: المسائل التسع
    en: al-Masa'il al-Tis
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 6254
      publisher: مكتبة الإيمان
      place: المدينة المنورة
      year: 1405
  review:
    status: model-labelled
