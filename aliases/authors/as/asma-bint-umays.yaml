id: asma-bint-umays
name:
  ar: أسماء بنت عميس
  en: Asma bint Umays
died: about 40
prominence: 2
regions:
  - hijaz
aliases:
  nisba:
    - الخثعمية
ids:
  tdv: esma-bint-umeys
sources:
  - work: taqrib
    at: "8531"
    for:
      - name
  - work: tdv
    at: esma-bint-umeys
    for:
      - name
review:
  status: model-labelled
