id: yahya-ibn-muhammad-ibn-said
name:
  ar: يحيى بن محمد بن صاعد
  en: Yahya ibn Muhammad ibn Sa'id
born: 228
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
  - work: kahhala
    at: 13/225
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/517
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن صاعد
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-said-el-hasimi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
