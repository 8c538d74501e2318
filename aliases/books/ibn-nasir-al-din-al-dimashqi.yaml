- id: tawdih-al-mushtabih
  name:
    ar: توضيح المشتبه
    en: Tawdih al-Mushtabih
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5812
  review:
    status: model-labelled

- id: al-radd-al-wafir
  name:
    ar: الرد الوافر
    en: al-Radd al-Wafir
  genres:
    - biography
    - creed
  prominence: 2
  editions:
    - shamela: 6660
  review:
    status: model-labelled
