- id: taj-al-tawarikh
  name:
    ar: تاج التواريخ
    en: Taj al-Tawarikh
  language: tr
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Crown of Histories
  review:
    status: model-labelled
