- id: masadir-al-fiqh-al-maliki
  name:
    ar: مصادر الفقه المالكي
    en: Masadir al-Fiqh al-Maliki
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 14557
  review:
    status: model-labelled
