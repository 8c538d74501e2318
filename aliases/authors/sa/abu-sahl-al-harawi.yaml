id: abu-sahl-al-harawi
name:
  ar: أبو سهل الهروي
  en: Abu Sahl al-Harawi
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
