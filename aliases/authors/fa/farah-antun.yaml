id: farah-antun
name:
  ar: فرح أنطون
  en: Farah Antun
born: 1291
died: 1340
prominence: 2
regions:
  - egypt
aliases:
  full:
    - فرح بن أنطون بن إلياس
ids:
  openiti: 1340FarahAntun
sources:
  - work: kahhala
    at: 8/59
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
