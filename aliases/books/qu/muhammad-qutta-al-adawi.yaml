- id: fath-al-jalil-bi-sharh-shawahid-ibn-aqil
  name:
    ar: فتح الجليل بشرح شواهد ابن عقيل
    en: Fath al-Jalil bi-Sharh Shawahid Ibn Aqil
    translit: Fatḥ al-Jalīl bi-sharḥ shawāhid Ibn ʻAqīl
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - sharh-ibn-aqil
  sources:
    - work: kahhala
      at: 10/149
      for:
        - name
        - author
  review:
    status: model-labelled
