id: ahmad-al-barqi
name:
  ar: أحمد بن محمد البرقي
  en: Ahmad ibn Muhammad al-Barqi
died: 274 or 280
prominence: 2
aliases:
  known-as:
    - البرقي
  full:
    - أحمد بن محمد بن خالد
  kunya:
    - أبو جعفر
  nisba:
    - البرقي
    - القمي
ids:
  tdv: berki
sources:
  - work: kahhala
    at: 2/97
    for:
      - name
    says:
      died: 274
  - work: tdv
    at: berki
    says:
      died: 274
review:
  status: model-labelled
