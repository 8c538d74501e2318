id: ahmad-duhman
name:
  ar: أحمد دهمان
  en: Ahmad Duhman
born: 1260
died: 1345
prominence: 1
fields:
  - reciter
regions:
  - syria
aliases:
  full:
    - أحمد بن خالد
sources:
  - work: kahhala
    at: 1/214
    for:
      - name
      - born
      - died
review:
  status: model-labelled
