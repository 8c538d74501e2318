- id: iklil-al-tarajim
  name:
    ar: إكليل التراجم
    en: Iklil al-Tarajim
    translit: Iklīl al-tarājim
  language: ota
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: tdv
      at: akkirmani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-qalaid-ala-sharh-al-aqaid
  name:
    ar: عقد القلائد على شرح العقائد
    en: Iqd al-Qala'id ala Sharh al-Aqa'id
  genres:
    - creed
  prominence: 1
  relations:
    gloss-on:
      - sharh-al-aqaid-al-nasafiyya
  sources:
    - work: kahhala
      at: 12/27
      for:
        - name
        - author
    - work: hadiyya
      at: 2/332
      for:
        - name
        - author
    - work: idah
      at: 2/109
      for:
        - name
        - author
    - work: tdv
      at: akkirmani
      for:
        - name
        - author
  review:
    status: model-labelled
