id: abu-abd-allah-al-mutarriz
name:
  ar: أبو عبد الله المطرز
  en: Abu Abd Allah al-Mutarriz
died: 456
prominence: 1
fields:
  - grammarian
regions:
  - syria
aliases:
  full:
    - محمد بن علي بن محمد بن صالح
  kunya:
    - أبو عبد الله
  nisba:
    - السلمي
    - الدمشقي
sources:
  - work: kahhala
    at: 11/50
    for:
      - name
      - died
review:
  status: model-labelled
