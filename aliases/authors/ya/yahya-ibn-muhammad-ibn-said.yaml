id: yahya-ibn-muhammad-ibn-said
name:
  ar: يحيى بن محمد بن صاعد
  en: Yahya ibn Muhammad ibn Sa'id
died: 318
prominence: 2
regions:
  - iraq
aliases:
  known-as:
    - ابن صاعد
  kunya:
    - أبو محمد
  nisba:
    - الهاشمي
    - البغدادي
ids:
  shamela: 391
  openiti: 0318IbnMuhammadHashimi
  tdv: ibn-said-el-hasimi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
