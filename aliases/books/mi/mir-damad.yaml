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
  sources:
    - work: hadiyya
      at: 2/277
      for:
        - author
  review:
    status: model-labelled
