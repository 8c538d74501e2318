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
        - author
      says:
        name: نظم كنز الدقائق للنسفي في فروع الحنفية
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

- id: nazm-manar-al-anwar-ibn-al-fasih
  name:
    ar: نظم منار الأنوار لابن الفصيح
    en: Nazm Manar al-Anwar li-Ibn al-Fasih
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    versification-of:
      - manar-al-anwar
  sources:
    - work: kahhala
      at: 1/318
      for:
        - author
      says:
        name: نظم السراجية في الفرائض نظم منار الأنوار في أصول الفقه للنسفي
    - work: hadiyya
      at: 1/111
      for:
        - author
      says:
        name: نظم السراجية في الفرائض نظم منار الأنوار في الأصول
    - work: tdv
      at: ibnul-fasih
      for:
        - name
        - author
  review:
    status: model-labelled
