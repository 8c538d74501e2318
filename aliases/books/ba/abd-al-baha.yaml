- id: mufawadat-abd-al-baha
  name:
    ar: مفاوضات عبد البهاء
    en: Mufawadat Abd al-Baha
  language: fa
  genres:
    - sects
  prominence: 2
  aliases:
    english-title:
      - Some Answered Questions
  review:
    status: model-labelled
