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

- id: tibyan-i-nafi-dar-tarjamah-i-burhan-i-qati
  name:
    ar: تبيان نافع در ترجمه برهان قاطع
    en: Tibyan-i Nafi dar Tarjamah-i Burhan-i Qati
    translit: Tibyān-i nāfiʻ dar tarjamah-i Burhān-i qāṭiʻ
  language: ota
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: tdv
      at: mutercim-asim-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
