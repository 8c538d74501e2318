- id: sharh-isaghuji-husam-al-din-al-kati
  name:
    ar: شرح إيساغوجي لحسام الدين الكاتي
    en: Sharh Isaghuji li-Husam al-Din al-Kati
  genres:
    - logic
  prominence: 2
  relations:
    commentary-on:
      - isaghuji
  sources:
    - work: fihrist
      at: work_20948
      for:
        - author
      says:
        name: الاساغوجي لالكاتي
  review:
    status: model-labelled
