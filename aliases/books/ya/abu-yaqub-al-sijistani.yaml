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

- id: ithbat-al-nubuat
  name:
    ar: إثبات النبوءات
    en: Ithbat al-Nubu'at
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: kitab-al-iftikhar
  name:
    ar: كتاب الافتخار
    en: Kitab al-Iftikhar
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
