id: ibn-tabarzad
name:
  ar: ابن طبرزد
  en: Ibn Tabarzad
born: 516
died: 607
prominence: 2
regions:
  - iraq
teachers:
  - qadi-al-maristan
aliases:
  full:
    - عمر بن محمد بن معمر
  kunya:
    - أبو حفص
  nisba:
    - الدارقزي
    - البغدادي
ids:
  shamela: 1282
  openiti: 0607IbnTabarzad
sources:
  - work: zirikli
    at: ابن طبرزد
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
