id: allan-al-warraq
name:
  ar: علان الوراق
  en: Allan al-Warraq
died: 3rd century
prominence: 1
fields:
  - genealogist
regions:
  - iraq
aliases:
  known-as:
    - علان الشعوبي
  full:
    - علان بن الحسن
ids:
  tdv: allan-el-verrak
sources:
  - work: tdv
    at: allan-el-verrak
    for:
      - name
    says:
      died: 218
review:
  status: model-labelled
