id: abu-bakr-al-kalali
name:
  ar: أبو بكر الكلالي
  en: Abu Bakr al-Kalali
born: 1240
died: 1280
prominence: 1
fields:
  - exegete
regions:
  - iraq
aliases:
  full:
    - أبو بكر بن أحمد
sources:
  - work: kahhala
    at: 3/57
    for:
      - name
      - born
      - died
review:
  status: model-labelled
