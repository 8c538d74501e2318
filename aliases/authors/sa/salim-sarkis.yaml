id: salim-sarkis
name:
  ar: سليم سركيس
  en: Salim Sarkis
  translit: Salīm Sarkīs
born: 1284
died: 1344
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - سليم بن شاهين
ids:
  openiti: 1344SalimSarkis
sources:
  - work: kahhala
    at: 4/248
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1344SalimSarkis
    for:
      - name
      - died
review:
  status: model-labelled
