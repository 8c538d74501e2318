- id: mahrusah-i-istanbul-fathnamahsi
  name:
    ar: محروسه استانبول فتحنامه سي
    en: Mahrusah-i Istanbul Fathnamahsi
    translit: Maḥrūsah-i Istānbūl fatḥnāmahsī
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: tacizade-cafer-celebi
      for:
        - name
        - author
  review:
    status: model-labelled
