id: muhammad-ibn-muhammad-al-asadi
name:
  ar: محمد بن محمد الأسدي
  en: Muhammad ibn Muhammad al-Asadi
died: after 854
prominence: 1
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن خليل
  nisba:
    - الأسدي
ids:
  tdv: esedi-muhammed-b-muhammed
sources:
  - work: kahhala
    at: 11/214
    for:
      - name
    says:
      died: alive in 854
  - work: tdv
    at: esedi-muhammed-b-muhammed
    for:
      - name
review:
  status: model-labelled
