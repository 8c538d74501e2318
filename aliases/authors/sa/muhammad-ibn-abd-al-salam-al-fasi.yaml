id: muhammad-ibn-abd-al-salam-al-fasi
name:
  ar: محمد بن عبد السلام الفاسي
  en: Muhammad ibn Abd al-Salam al-Fasi
  translit: Muḥammad ibn ʻAbd al-Salām al-Fāsī
born: 1130
died: 1214
prominence: 2
fields:
  - reciter
regions:
  - morocco
aliases:
  full:
    - محمد بن عبد السلام بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الفهري
ids:
  tdv: ibn-abdusselam-el-fasi
sources:
  - work: kahhala
    at: 10/170
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-abdusselam-el-fasi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
