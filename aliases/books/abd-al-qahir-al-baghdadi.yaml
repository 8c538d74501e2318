- id: al-farq-bayn-al-firaq
  name:
    ar: الفرق بين الفرق
    en: al-Farq bayn al-Firaq
  genres:
    - sects
  prominence: 4
  aliases:
    full-title:
      - الفرق بين الفرق وبيان الفرقة الناجية
    english-title:
      - Moslem Schisms and Sects
  editions:
    - shamela: 6520
  review:
    status: model-labelled

- id: usul-al-din-al-baghdadi
  name:
    ar: أصول الدين
    en: Usul al-Din
  genres:
    - creed
  prominence: 3
  review:
    status: model-labelled
