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
  - work: kahhala
    at: 2/201
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/113
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن أبي حجلة
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ebu-hacele
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
