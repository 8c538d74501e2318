id: hajib-ibn-ahmad-al-tusi
name:
  ar: حاجب بن أحمد الطوسي
  en: Hajib ibn Ahmad al-Tusi
died: 336
prominence: 1
aliases:
  full:
    - حاجب بن أحمد بن يرحم بن سفيان
  kunya:
    - أبو محمد
  nisba:
    - الطوسي
ids:
  shamela: 2188
  openiti: 0336IbnAhmadTusi
sources:
  - work: kahhala
    at: 3/173
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
