- id: marah-al-maali
  name:
    ar: مرح المعالي في شرح الأمالي
    en: Marah al-Ma'ali fi Sharh al-Amali
    translit: Maraḥ al-maʻālī fī sharḥ al-Amālī
  language: ota
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - bad-al-amali
  sources:
    - work: hadiyya
      at: 1/184
      for:
        - name
        - author
    - work: tdv
      at: mutercim-asim-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
