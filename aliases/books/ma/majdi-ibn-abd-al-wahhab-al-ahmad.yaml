- id: sharh-hisn-al-muslim
  name:
    ar: شرح حصن المسلم من أذكار الكتاب والسنة
    en: Sharh Hisn al-Muslim
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96495
      publisher: مطبعة سفير
      place: الرياض
  relations:
    commentary-on:
      - hisn-al-muslim
  review:
    status: model-labelled
