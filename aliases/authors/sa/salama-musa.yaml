id: salama-musa
name:
  ar: سلامة موسى
  en: Salama Musa
  translit: Salāmah Mūsá
died: 1378
prominence: 3
regions:
  - egypt
ids:
  openiti: 1377SalamaMusa
  viaf: "81983937"
review:
  status: model-labelled
