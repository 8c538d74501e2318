id: abbas-al-azzawi
name:
  ar: عباس العزاوي
  en: Abbas al-Azzawi
died: 1391
prominence: 2
regions:
  - iraq
ids:
  shamela: 258
  tdv: abbas-el-azzavi
sources:
  - work: tdv
    at: abbas-el-azzavi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
