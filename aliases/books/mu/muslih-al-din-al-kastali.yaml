- id: risala-fi-jihat-al-qibla-li-al-kastali
  name:
    ar: رسالة في جهة القبلة للكستلي
    en: Risala fi Jihat al-Qibla li-l-Kastali
    translit: Risālah fī jihat al-qiblah lil-Kastalī
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/859
      for:
        - name
        - author
    - work: hadiyya
      at: 2/433
      for:
        - name
        - author
    - work: kahhala
      at: 12/282
      for:
        - name
        - author
    - work: tdv
      at: kesteli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-sharh-al-aqaid-li-al-kastali
  name:
    ar: حاشية على شرح العقائد للكستلي
    en: Hashiya ala Sharh al-Aqa'id li-l-Kastali
    translit: Ḥāshiyah ʻalá Sharḥ al-ʻAqāʼid lil-Kastalī
  genres:
    - creed
  prominence: 2
  relations:
    gloss-on:
      - sharh-al-aqaid-al-nasafiyya
  sources:
    - work: tdv
      at: kesteli
      for:
        - name
        - author
  review:
    status: model-labelled
