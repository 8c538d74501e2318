- id: mudih-al-muaddil-fi-sharh-muaddil-al-salat
  name:
    ar: موضح المعدل في شرح معدل الصلاة
    en: Mudih al-Mu'addil fi Sharh Mu'addil al-Salat
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - muaddil-al-salat
  sources:
    - work: kahhala
      at: 13/34
      for:
        - name
        - author
    - work: hadiyya
      at: 2/482
      for:
        - name
        - author
    - work: idah
      at: 2/606
      for:
        - author
  review:
    status: model-labelled
