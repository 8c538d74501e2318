id: faraj-jubran
name:
  ar: فرج جبران
  en: Faraj Jubran
  translit: Faraj Jubrān
died: 1379 or 1380
prominence: 1
fields:
  - translator
regions:
  - egypt
ids:
  openiti: 1379FarajJibran
sources:
  - work: kahhala
    at: 13/410
    for:
      - name
    says:
      died: 1380
  - work: openiti
    at: 1379FarajJibran
    for:
      - name
    says:
      died: 1379
review:
  status: model-labelled
