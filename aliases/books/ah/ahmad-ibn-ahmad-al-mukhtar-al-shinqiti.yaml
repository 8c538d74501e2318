- id: mawahib-al-jalil-min-adillat-khalil
  name:
    ar: مواهب الجليل من أدلة خليل
    en: Mawahib al-Jalil min Adillat Khalil
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 784
  relations:
    commentary-on:
      - mukhtasar-khalil
  review:
    status: model-labelled
