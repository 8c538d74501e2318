- id: sharh-al-zurqani-ala-khalil
  name:
    ar: شرح الزرقاني على مختصر خليل
    en: Sharh al-Zurqani ala Mukhtasar Khalil
    translit: Sharḥ al-Zurqānī ʻalá Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 3
  editions:
    - shamela: 14297
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 1099CabdBaqiZurqani.SharhCalaMukhtasarKhalil
  review:
    status: model-labelled
