id: abu-salim-al-ayyashi
name:
  ar: أبو سالم العياشي
  en: Abu Salim al-Ayyashi
born: 1037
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
  - work: kahhala
    at: 6/112
    for:
      - name
      - born
      - died
      - school
  - work: kahhala
    at: 6/288
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/478
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ayyasi
    for:
      - died
review:
  status: model-labelled
