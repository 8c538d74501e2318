id: salama-musa
name:
  ar: سلامة موسى
  en: Salama Musa
  translit: Salāmah Mūsá
born: 1304
died: 1378
prominence: 3
fields:
  - thinker
regions:
  - egypt
ids:
  openiti: 1377SalamaMusa
  viaf: "81983937"
sources:
  - work: kahhala
    at: 13/390
    for:
      - name
      - born
      - died
review:
  status: model-labelled
