- id: manar-al-sabil
  name:
    ar: منار السبيل في شرح الدليل
    en: Manar al-Sabil
    translit: Manār al-sabīl fī sharḥ al-Dalīl
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - منار السبيل
  editions:
    - shamela: 5463
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      year: 1409/1989
      volumes: 2
  relations:
    commentary-on:
      - dalil-al-talib
  review:
    status: model-labelled
