id: muhammad-ibn-idris-al-qadiri
name:
  ar: محمد بن إدريس القادري
  en: Muhammad ibn Idris al-Qadiri
died: 1350
prominence: 1
ids:
  shamela: 477
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
