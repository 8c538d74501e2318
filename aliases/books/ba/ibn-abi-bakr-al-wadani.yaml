- id: mawhub-al-jalil
  name:
    ar: موهوب الجليل في شرح مختصر خليل
    en: Mawhub al-Jalil
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 30174
  relations:
    commentary-on:
      - mukhtasar-khalil
  review:
    status: model-labelled
