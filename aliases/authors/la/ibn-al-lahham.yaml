id: ibn-al-lahham
name:
  ar: ابن اللحام
  en: Ibn al-Lahham
died: 803
prominence: 2
school: hanbali
aliases:
  full:
    - علي بن محمد
  kunya:
    - أبو الحسن
  laqab:
    - علاء الدين
  nisba:
    - البعلي
    - الدمشقي
ids:
  shamela: 438
  openiti: 0803IbnLahhamCalaDinBacli
  tdv: ibnul-lahham
sources:
  - work: kahhala
    at: 7/206
    for:
      - name
      - died
      - school
  - work: zirikli
    at: البعلي
    says:
      died: after 803
  - work: tdv
    at: ibnul-lahham
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
