id: sad-zaghlul
name:
  ar: سعد زغلول
  en: Sa'd Zaghlul
born: 1277
died: 1346
prominence: 2
fields:
  - statesman
regions:
  - egypt
sources:
  - work: kahhala
    at: 4/209
    for:
      - name
      - born
      - died
review:
  status: model-labelled
