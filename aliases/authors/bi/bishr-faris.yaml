id: bishr-faris
name:
  ar: بشر فارس
  en: Bishr Faris
  translit: Bishr Fāris
died: 1382
prominence: 1
fields:
  - litterateur
regions:
  - egypt
ids:
  openiti: 1383BishrFaris
sources:
  - work: openiti
    at: 1383BishrFaris
    for:
      - name
review:
  status: model-labelled
