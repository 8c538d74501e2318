id: abd-al-baha
name:
  ar: عبد البهاء
  en: Abd al-Baha
born: 1260
died: 1340
prominence: 2
regions:
  - palestine
aliases:
  known-as:
    - عباس أفندي
ids:
  viaf: "96995970"
sources:
  - work: kahhala
    at: 5/60
    for:
      - name
      - born
      - died
review:
  status: model-labelled
