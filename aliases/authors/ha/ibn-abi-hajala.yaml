id: ibn-abi-hajala
name:
  ar: ابن أبي حجلة
  en: Ibn Abi Hajala
born: 725
died: 776
prominence: 2
aliases:
  full:
    - أحمد بن يحيى بن أبي بكر
  laqab:
    - شهاب الدين
  nisba:
    - التلمساني
ids:
  shamela: 815
  openiti: 0776IbnAbiHajala
  viaf: "90074200"
  tdv: ibn-ebu-hacele
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
