id: ali-abu-al-futuh
name:
  ar: علي أبو الفتوح
  en: Ali Abu al-Futuh
born: 1289
died: 1331
prominence: 1
fields:
  - jurist
regions:
  - egypt
sources:
  - work: kahhala
    at: 7/22
    for:
      - name
      - born
      - died
review:
  status: model-labelled
