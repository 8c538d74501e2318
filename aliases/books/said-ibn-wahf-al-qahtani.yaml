- id: hisn-al-muslim
  name:
    ar: حصن المسلم من أذكار الكتاب والسنة
    en: Hisn al-Muslim
  genres:
    - piety
  prominence: 5
  aliases:
    short-title:
      - حصن المسلم
    english-title:
      - Fortress of the Muslim
  editions:
    - shamela: 31307
  review:
    status: model-labelled
