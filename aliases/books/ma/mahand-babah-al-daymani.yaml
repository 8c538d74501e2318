- id: muyassar-al-jalil
  name:
    ar: ميسر الجليل في شرح مختصر خليل
    en: Muyassar al-Jalil fi Sharh Mukhtasar Khalil
    translit: Muyassar al-Jalīl fī sharḥ Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 2
  relations:
    commentary-on:
      - mukhtasar-khalil
  sources:
    - work: tdv
      at: deymani
      for:
        - name
        - author
  review:
    status: model-labelled
