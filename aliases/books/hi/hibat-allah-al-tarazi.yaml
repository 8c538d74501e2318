- id: tabsirat-al-asrar-fi-sharh-al-manar
  name:
    ar: تبصرة الأسرار في شرح المنار
    en: Tabsirat al-Asrar fi Sharh al-Manar
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - manar-al-anwar
  sources:
    - work: kahhala
      at: 13/134
      for:
        - name
        - author
  review:
    status: model-labelled
