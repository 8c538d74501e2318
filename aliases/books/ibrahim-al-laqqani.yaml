- id: jawharat-al-tawhid
  name:
    ar: جوهرة التوحيد
    en: Jawharat al-Tawhid
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - الجوهرة
    english-gloss:
      - The Jewel of Divine Unity
  review:
    status: model-labelled
