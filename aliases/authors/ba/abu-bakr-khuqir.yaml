id: abu-bakr-khuqir
name:
  ar: أبو بكر خوقير
  en: Abu Bakr Khuqir
born: 1282
died: 1349
prominence: 1
school: hanbali
regions:
  - hijaz
aliases:
  full:
    - أبو بكر بن محمد عارف بن عبد القادر
ids:
  shamela: 3158
sources:
  - work: kahhala
    at: 3/73
    for:
      - name
      - aliases
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
