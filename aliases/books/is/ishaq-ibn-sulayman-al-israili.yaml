- id: kitab-al-hummayat
  name:
    ar: كتاب الحميات
    en: Kitab al-Hummayat
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
