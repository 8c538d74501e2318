id: ahmad-al-ghazali
name:
  ar: أحمد الغزالي
  en: Ahmad al-Ghazali
  translit: Aḥmad al-Ghazālī
died: 520
prominence: 3
regions:
  - iran
aliases:
  full:
    - أحمد بن محمد
  kunya:
    - أبو الفتوح
  nisba:
    - الطوسي
ids:
  tdv: ahmed-el-gazzali
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
