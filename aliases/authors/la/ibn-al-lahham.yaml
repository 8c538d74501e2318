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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
