id: abu-al-fadl-al-bayhaqi
name:
  ar: أبو الفضل البيهقي
  en: Abu al-Fadl al-Bayhaqi
died: 470
prominence: 2
aliases:
  full:
    - محمد بن الحسين
  kunya:
    - أبو الفضل
  nisba:
    - البيهقي
ids:
  tdv: beyhaki-muhammed-b-huseyin
sources:
  - work: kahhala
    at: 9/237
    for:
      - name
      - died
  - work: tdv
    at: beyhaki-muhammed-b-huseyin
    for:
      - died
review:
  status: model-labelled
