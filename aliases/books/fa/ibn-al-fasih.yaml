- id: mustahsan-al-taraiq
  name:
    ar: مستحسن الطرائق في نظم كنز الدقائق
    en: Mustahsan al-Tara'iq fi Nazm Kanz al-Daqa'iq
    translit: Mustaḥsan al-ṭarāʼiq fī naẓm Kanz al-daqāʼiq
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    versification-of:
      - kanz-al-daqaiq
  sources:
    - work: hadiyya
      at: 1/111
      for:
        - name
        - author
    - work: kahhala
      at: 1/318
      for:
        - name
        - author
    - work: tdv
      at: ibnul-fasih
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazm-al-sirajiyya-li-ibn-al-fasih
  name:
    ar: نظم السراجية لابن الفصيح
    en: Nazm al-Sirajiyya li-Ibn al-Fasih
    translit: Naẓm al-Sirājīyah li-Ibn al-Faṣīḥ
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/111
      for:
        - name
        - author
    - work: kahhala
      at: 1/318
      for:
        - name
        - author
    - work: tdv
      at: ibnul-fasih
      for:
        - name
        - author
  review:
    status: model-labelled
