- id: tahbir-al-mukhtasar
  name:
    ar: تحبير المختصر
    en: Tahbir al-Mukhtasar
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    popular-name:
      - الشرح الوسط على مختصر خليل
  editions:
    - shamela: 147313
  relations:
    commentary-on:
      - mukhtasar-khalil
  review:
    status: model-labelled
