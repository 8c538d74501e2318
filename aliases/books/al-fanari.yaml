- id: fusul-al-badai
  name:
    ar: فصول البدائع في أصول الشرائع
    en: Fusul al-Bada'i
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - فصول البدائع
  editions:
    - shamela: 98083
  review:
    status: model-labelled
