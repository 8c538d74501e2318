id: umar-ibn-shabba
name:
  ar: عمر بن شبة
  en: Umar ibn Shabba
died: 262
prominence: 2
aliases:
  known-as:
    - ابن شبة
  full:
    - عمر بن شبة بن عبيدة
  kunya:
    - أبو زيد
  nisba:
    - النميري
    - البصري
ids:
  shamela: 757
  openiti: 0262CumarIbnShabba
  wikidata: Q12228415
  tdv: ibn-sebbe
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
