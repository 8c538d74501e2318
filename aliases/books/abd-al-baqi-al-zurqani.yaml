- id: sharh-al-zurqani-ala-khalil
  name:
    ar: شرح الزرقاني على مختصر خليل
    en: Sharh al-Zurqani ala Mukhtasar Khalil
  genres:
    - maliki-fiqh
  prominence: 3
  editions:
    - shamela: 14297
  relations:
    commentary-on:
      - mukhtasar-khalil
  review:
    status: model-labelled
