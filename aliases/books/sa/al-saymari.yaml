- id: akhbar-abi-hanifa-wa-ashabihi
  name:
    ar: أخبار أبي حنيفة وأصحابه
    en: Akhbar Abi Hanifa wa-Ashabihi
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6651
      publisher: عالم الكتب
      place: بيروت
      year: 1405/1985
      volumes: 1
  ids:
    openiti: 0436HusaynSaymari.AkhbarAbiHanifa
  sources:
    - work: kahhala
      at: 4/35
      for:
        - author
  review:
    status: model-labelled

- id: sharh-mukhtasar-al-tahawi-li-al-saymari
  name:
    ar: شرح مختصر الطحاوي للصيمري
    en: Sharh Mukhtasar al-Tahawi li-l-Saymari
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - mukhtasar-al-tahawi
  sources:
    - work: hadiyya
      at: 1/309
      for:
        - name
        - author
    - work: kahhala
      at: 4/35
      for:
        - name
        - author
    - work: tdv
      at: saymeri-huseyin-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled
