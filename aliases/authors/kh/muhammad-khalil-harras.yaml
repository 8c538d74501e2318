id: muhammad-khalil-harras
name:
  ar: محمد خليل هراس
  en: Muhammad Khalil Harras
died: 1395
prominence: 2
aliases:
  known-as:
    - الهراس
    - خليل هراس
  full:
    - محمد بن خليل حسن هراس
ids:
  shamela: 159
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
