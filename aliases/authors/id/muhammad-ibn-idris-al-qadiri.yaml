id: muhammad-ibn-idris-al-qadiri
name:
  ar: محمد بن إدريس القادري
  en: Muhammad ibn Idris al-Qadiri
died: 1350
prominence: 1
ids:
  shamela: 477
  tdv: kadiri-muhammed-b-idris
sources:
  - work: kahhala
    at: 9/34
    for:
      - name
      - died
  - work: tdv
    at: kadiri-muhammed-b-idris
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
