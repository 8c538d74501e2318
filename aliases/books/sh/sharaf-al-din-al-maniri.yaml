- id: maktubat-i-sadi
  name:
    ar: مكتوبات صدي
    en: Maktubat-i Sadi
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - The Hundred Letters
  review:
    status: model-labelled
