- id: usul-al-din-li-al-bazdawi
  name:
    ar: أصول الدين للبزدوي
    en: Usul al-Din li-l-Bazdawi
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
