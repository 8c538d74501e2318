- id: al-taj-wa-al-iklil
  name:
    ar: التاج والإكليل لمختصر خليل
    en: al-Taj wa al-Iklil
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - التاج والإكليل
  editions:
    - shamela: 21611
  relations:
    commentary-on:
      - mukhtasar-khalil
  review:
    status: model-labelled
