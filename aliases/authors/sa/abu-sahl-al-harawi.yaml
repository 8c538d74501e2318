id: abu-sahl-al-harawi
name:
  ar: أبو سهل الهروي
  en: Abu Sahl al-Harawi
born: 372
died: 433
prominence: 1
aliases:
  full:
    - محمد بن علي بن محمد
  kunya:
    - أبو سهل
  nisba:
    - الهروي
ids:
  shamela: 1457
  openiti: 0433IbnCaliHarawi
sources:
  - work: kahhala
    at: 11/60
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/69
    for:
      - name
      - born
      - died
  - work: zirikli
    at: الهروي
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
