id: ghayth-al-armanazi
name:
  ar: غيث الأرمنازي
  en: Ghayth al-Armanazi
born: 443
died: 509
prominence: 1
fields:
  - traditionist
  - historian
regions:
  - syria
aliases:
  full:
    - غيث بن علي بن عبد السلام بن محمد بن جعفر
  kunya:
    - أبو الفرج
  nisba:
    - الصوري
ids:
  openiti: 0509AbuFarajArmanazi
sources:
  - work: kahhala
    at: 8/43
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0509AbuFarajArmanazi
    for:
      - name
review:
  status: model-labelled
