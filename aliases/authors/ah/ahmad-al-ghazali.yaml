id: ahmad-al-ghazali
name:
  ar: أحمد الغزالي
  en: Ahmad al-Ghazali
  translit: Aḥmad al-Ghazālī
died: 520
prominence: 3
fields:
  - sufi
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
  - work: kahhala
    at: 2/147
    for:
      - name
      - died
  - work: hadiyya
    at: 1/83
    for:
      - name
      - died
  - work: tdv
    at: ahmed-el-gazzali
    for:
      - name
      - died
review:
  status: model-labelled
