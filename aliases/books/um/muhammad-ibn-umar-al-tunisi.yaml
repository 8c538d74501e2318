- id: al-shudhur-al-dhahabiyya-fi-al-alfaz-al-tibbiyya
  name:
    ar: الشذور الذهبية في الألفاظ الطبية
    en: al-Shudhur al-Dhahabiyya fi al-Alfaz al-Tibbiyya
    translit: al-Shudhūr al-dhahabīyah fī al-alfāẓ al-ṭibbīyah
  genres:
    - medicine
    - dictionaries
  prominence: 2
  sources:
    - work: kahhala
      at: 11/82
      for:
        - name
        - author
    - work: tdv
      at: tunisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashhidh-al-adhhan
  name:
    ar: تشحيذ الأذهان بسيرة بلاد العرب والسودان
    en: Tashhidh al-Adhhan bi-Sirat Bilad al-Arab wa-l-Sudan
  genres:
    - geography
  prominence: 2
  sources:
    - work: kahhala
      at: 11/82
      for:
        - name
        - author
    - work: tdv
      at: tunisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-lami-fi-al-nabat-wa-ma-fihi-min-al-khawass-wa-l-manafi
  name:
    ar: الدر اللامع في النبات وما فيه من الخواص والمنافع
    en: al-Durr al-Lami fi al-Nabat wa-Ma fihi min al-Khawass wa-l-Manafi
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 11/82
      for:
        - name
        - author
    - work: tdv
      at: tunisi
      for:
        - name
        - author
  review:
    status: model-labelled
