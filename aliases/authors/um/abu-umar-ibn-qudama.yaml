id: abu-umar-ibn-qudama
name:
  ar: أبو عمر ابن قدامة
  en: Abu Umar Ibn Qudama
born: 528
died: 607
prominence: 2
school: hanbali
fields:
  - jurist
  - ascetic
regions:
  - syria
aliases:
  full:
    - محمد بن أحمد بن محمد بن قدامة
  nisba:
    - الجماعيلي
    - المقدسي
    - الدمشقي
sources:
  - work: kahhala
    at: 9/3
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
