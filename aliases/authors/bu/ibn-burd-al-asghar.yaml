id: ibn-burd-al-asghar
name:
  ar: ابن برد الأصغر
  en: Ibn Burd al-Asghar
died: 445
prominence: 2
fields:
  - poet
  - litterateur
regions:
  - andalus
aliases:
  full:
    - أحمد بن محمد بن أحمد بن برد
  kunya:
    - أبو حفص
ids:
  tdv: ibn-burd-el-asgar
sources:
  - work: tdv
    at: ibn-burd-el-asgar
    for:
      - name
      - died
review:
  status: model-labelled
