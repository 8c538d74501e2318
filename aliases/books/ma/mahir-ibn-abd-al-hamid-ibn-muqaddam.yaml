- id: sharh-al-dua-min-al-kitab-wa-al-sunna
  name:
    ar: شرح الدعاء من الكتاب والسنة
    en: Sharh al-Du'a min al-Kitab wa-l-Sunna
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96549
      publisher: مطبعة سفير
      place: الرياض
  relations:
    commentary-on:
      - al-dua-min-al-kitab-wa-al-sunna
  review:
    status: model-labelled
