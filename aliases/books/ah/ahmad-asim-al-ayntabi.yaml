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

- id: al-uqiyanus-al-basit-fi-tarjamat-al-qamus-al-muhit
  name:
    ar: الأوقيانوس البسيط في ترجمة القاموس المحيط
    en: al-Uqiyanus al-Basit fi Tarjamat al-Qamus al-Muhit
  role: translator
  language: ota
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/184
      for:
        - author
      says:
        name: الأوقيانوس في شرح وترجمة القاموس للفيروز آبادي
  review:
    status: model-labelled
