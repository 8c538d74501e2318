id: abu-bakr-gumi
name:
  ar: أبو بكر جومي
  en: Abu Bakr Gumi
born: 1341
died: 1413
prominence: 2
regions:
  - west-africa
aliases:
  full:
    - أبو بكر بن محمود
sources:
  - work: takmila
    at: "100"
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
