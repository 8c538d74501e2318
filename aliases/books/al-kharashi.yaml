- id: sharh-al-kharashi
  name:
    ar: شرح الخرشي على مختصر خليل
    en: Sharh al-Kharashi ala Mukhtasar Khalil
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرح الخرشي
    popular-name:
      - شرح مختصر خليل
  editions:
    - shamela: 91
  relations:
    commentary-on:
      - mukhtasar-khalil
  review:
    status: model-labelled
