- id: al-nukat-ala-sharh-al-minhaj
  name:
    ar: النكت على شرح المنهاج
    en: al-Nukat ala Sharh al-Minhaj
    translit: al-Nukat ʻalá Sharḥ al-Minhāj
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    gloss-on:
      - tuhfat-al-muhtaj
  sources:
    - work: kahhala
      at: 6/95
      for:
        - name
        - author
    - work: tdv
      at: ba-mahreme
      for:
        - name
        - author
  review:
    status: model-labelled
