- id: al-khushu-fi-al-salat-muhammad-ibn-lutfi-al-sabbagh
  name:
    ar: الخشوع في الصلاة
    en: al-Khushu fi al-Salat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36359
      publisher: دار السلام
      place: القاهرة
      year: 1419/1999
  review:
    status: model-labelled
