id: uthman-al-radi
name:
  ar: عثمان الراضي
  en: Uthman al-Radi
born: 1260
died: 1331
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - عثمان بن محمد
sources:
  - work: kahhala
    at: 6/269
    for:
      - name
      - born
      - died
review:
  status: model-labelled
