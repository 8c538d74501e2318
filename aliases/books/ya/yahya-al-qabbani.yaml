- id: bushra-al-anam-bi-sirat-khayr-al-anam
  name:
    ar: بشرى الأنام بسيرة خير الأنام
    en: Bushra al-Anam bi-Sirat Khayr al-Anam
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 13/224
      for:
        - name
        - author
    - work: hadiyya
      at: 2/529
      for:
        - author
    - work: idah
      at: 1/184
      for:
        - author
      says:
        name: بشرى الانام بسيرة خير الكرام
  review:
    status: model-labelled

- id: al-kawakib-al-mudiyya-fi-madh-khayr-al-bariyya
  name:
    ar: الكواكب المضية في مدح خير البرية
    en: al-Kawakib al-Mudiyya fi Madh Khayr al-Bariyya
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 13/224
      for:
        - name
        - author
    - work: hadiyya
      at: 2/529
      for:
        - name
        - author
    - work: idah
      at: 2/392
      for:
        - name
        - author
  review:
    status: model-labelled
