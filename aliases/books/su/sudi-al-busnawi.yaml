- id: sharh-i-divan-i-hafiz-li-sudi-al-busnawi
  name:
    ar: شرح ديوان حافظ لسودي البوسنوي
    en: Sharh-i Divan-i Hafiz li-Sudi al-Busnawi
    translit: Sharḥ-i Dīvān-i Ḥāfiẓ li-Sūdī al-Būsnawī
  language: ota
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - diwan-hafiz
  sources:
    - work: tdv
      at: sudi-bosnevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-i-gulistan-li-sudi-al-busnawi
  name:
    ar: شرح گلستان لسودي البوسنوي
    en: Sharh-i Gulistan li-Sudi al-Busnawi
    translit: Sharḥ-i Gulistān li-Sūdī al-Būsnawī
  language: ota
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - gulistan
  sources:
    - work: tdv
      at: sudi-bosnevi
      for:
        - name
        - author
  review:
    status: model-labelled
