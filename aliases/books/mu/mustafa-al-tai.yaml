- id: tawfiq-al-rahman-sharh-kanz-daqaiq-al-bayan
  name:
    ar: توفيق الرحمن شرح كنز دقائق البيان
    en: Tawfiq al-Rahman Sharh Kanz Daqa'iq al-Bayan
    translit: Tawfīq al-Raḥmān sharḥ Kanz daqāʼiq al-bayān
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - kanz-al-daqaiq
  sources:
    - work: hadiyya
      at: 2/453
      for:
        - name
        - author
  review:
    status: model-labelled
