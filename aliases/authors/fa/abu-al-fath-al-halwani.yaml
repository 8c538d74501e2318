id: abu-al-fath-al-halwani
name:
  ar: أبو الفتح الحلواني
  en: Abu al-Fath al-Halwani
born: 439
died: 505
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد بن علي بن محمد
  kunya:
    - أبو الفتح
  nisba:
    - الحلواني
sources:
  - work: kahhala
    at: 11/50
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
