- id: iqaz-al-wasnan
  name:
    ar: إيقاظ الوسنان
    en: Iqaz al-Wasnan
  genres:
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled
