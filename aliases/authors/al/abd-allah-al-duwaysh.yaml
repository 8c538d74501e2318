id: abd-allah-al-duwaysh
name:
  ar: عبد الله الدويش
  en: Abd Allah al-Duwaysh
born: 1373
died: 1409
prominence: 1
aliases:
  full:
    - عبد الله بن محمد بن أحمد
  nisba:
    - الدويش
ids:
  shamela: 1309
sources:
  - work: takmila
    at: "347"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
