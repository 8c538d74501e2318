- id: al-qabasat
  name:
    ar: القبسات
    en: al-Qabasat
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Blazing Brands
  review:
    status: model-labelled
