id: idris-al-amrawi
name:
  ar: إدريس العمراوي
  en: Idris al-Amrawi
died: 1296
prominence: 2
fields:
  - statesman
  - traveller
regions:
  - morocco
aliases:
  full:
    - إدريس بن محمد بن إدريس
  nisba:
    - العمراوي
    - الإدريسي
ids:
  tdv: ibn-idris-idris-b-muhammed
sources:
  - work: kahhala
    at: 2/218
    for:
      - name
      - died
  - work: tdv
    at: ibn-idris-idris-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
