id: farah-antun
name:
  ar: فرح أنطون
  en: Farah Antun
died: 1340
prominence: 2
regions:
  - egypt
ids:
  openiti: 1340FarahAntun
review:
  status: model-labelled
