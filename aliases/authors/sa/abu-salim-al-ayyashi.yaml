id: abu-salim-al-ayyashi
name:
  ar: أبو سالم العياشي
  en: Abu Salim al-Ayyashi
died: 1090
prominence: 2
school: maliki
regions:
  - morocco
aliases:
  full:
    - عبد الله بن محمد
ids:
  tdv: ayyasi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
