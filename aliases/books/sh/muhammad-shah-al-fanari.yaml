- id: tasis-al-qawaid-harfan
  name:
    ar: تأسيس القواعد حرفا بحرف في شرح مقاصد أساس الصرف
    en: Ta'sis al-Qawa'id Harfan bi-Harf fi Sharh Maqasid Asas al-Sarf
    translit: Taʼsīs al-qawāʻid ḥarfan bi-ḥarf fī sharḥ maqāṣid Asās al-ṣarf
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - asas-al-tasrif-al-fanari
  sources:
    - work: tdv
      at: mehmed-sah-fenari
      for:
        - name
        - author
  review:
    status: model-labelled
