id: ishaq-ibn-imran
name:
  ar: إسحاق بن عمران
  en: Ishaq ibn Imran
  translit: Isḥāq ibn ʻImrān
died: 3rd century
prominence: 2
fields:
  - physician
regions:
  - ifriqiya
ids:
  tdv: ishak-b-imran
sources:
  - work: tdv
    at: ishak-b-imran
    for:
      - name
review:
  status: model-labelled
