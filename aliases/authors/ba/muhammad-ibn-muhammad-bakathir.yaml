id: muhammad-ibn-muhammad-bakathir
name:
  ar: محمد بن محمد باكثير
  en: Muhammad ibn Muhammad Bakathir
born: 1283
died: 1355
prominence: 1
fields:
  - historian
  - grammarian
regions:
  - yemen
aliases:
  full:
    - محمد بن محمد
  nisba:
    - الكندي
sources:
  - work: kahhala
    at: 11/180
    for:
      - name
      - born
      - died
review:
  status: model-labelled
