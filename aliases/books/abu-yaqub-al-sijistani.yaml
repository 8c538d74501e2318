- id: al-yanabi-al-sijistani
  name:
    ar: كتاب الينابيع
    en: Kitab al-Yanabi
  genres:
    - philosophy
    - creed
  prominence: 2
  aliases:
    english-title:
      - The Wellsprings of Wisdom
  review:
    status: model-labelled
