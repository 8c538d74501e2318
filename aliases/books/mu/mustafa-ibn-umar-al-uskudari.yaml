- id: jami-al-nuqul-fi-sharh-multaqa-al-abhur
  name:
    ar: جامع النقول في شرح ملتقى الأبحر
    en: Jami al-Nuqul fi Sharh Multaqa al-Abhur
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - multaqa-al-abhur
  sources:
    - work: kahhala
      at: 12/267
      for:
        - name
        - author
    - work: hadiyya
      at: 2/441
      for:
        - name
        - author
  review:
    status: model-labelled
