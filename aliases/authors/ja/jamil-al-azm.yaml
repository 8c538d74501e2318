id: jamil-al-azm
name:
  ar: جميل العظم
  en: Jamil al-Azm
born: 1287
died: 1352
prominence: 1
aliases:
  known-as:
    - ابن العظم
  full:
    - جميل بن مصطفى بن محمد
ids:
  shamela: 2317
  tdv: cemil-el-azm
sources:
  - work: kahhala
    at: 3/161
    for:
      - name
      - aliases
      - born
      - died
  - work: tdv
    at: cemil-el-azm
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
