- id: al-qawl-al-aslam-li-hall-sharh-al-sullam
  name:
    ar: القول الأسلم لحل شرح السلم
    en: al-Qawl al-Aslam li-Hall Sharh al-Sullam
  genres:
    - logic
  prominence: 1
  sources:
    - work: tdv
      at: leknevi-muhammed-abdulhalim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-al-ajib-fi-sharh-dabitat-al-tahdhib
  name:
    ar: البيان العجيب في شرح ضابطة التهذيب
    en: al-Bayan al-Ajib fi Sharh Dabitat al-Tahdhib
  genres:
    - logic
  prominence: 1
  relations:
    commentary-on:
      - tahdhib-al-mantiq
  sources:
    - work: kahhala
      at: 10/129
      for:
        - name
        - author
    - work: hadiyya
      at: 2/374
      for:
        - name
        - author
    - work: tdv
      at: leknevi-muhammed-abdulhalim
      for:
        - name
        - author
  review:
    status: model-labelled
