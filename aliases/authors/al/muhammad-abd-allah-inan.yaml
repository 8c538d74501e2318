id: muhammad-abd-allah-inan
name:
  ar: محمد عبد الله عنان
  en: Muhammad Abd Allah Inan
died: 1406
prominence: 2
regions:
  - egypt
ids:
  shamela: 2254
  tdv: muhammed-abdullah-inan
sources:
  - work: tdv
    at: muhammed-abdullah-inan
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
