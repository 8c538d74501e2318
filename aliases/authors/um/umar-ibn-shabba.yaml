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
  - work: kahhala
    at: 7/286
    for:
      - name
      - died
  - work: hadiyya
    at: 1/780
    for:
      - name
      - died
  - work: zirikli
    at: ابن شبة
    for:
      - name
      - died
  - work: taqrib
    at: "4918"
    for:
      - name
      - died
  - work: tdv
    at: ibn-sebbe
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
