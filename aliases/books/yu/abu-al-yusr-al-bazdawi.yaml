- id: usul-al-din-li-al-bazdawi
  name:
    ar: أصول الدين
    en: Usul al-Din
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - أصول الدين للبزدوي
  review:
    status: model-labelled
