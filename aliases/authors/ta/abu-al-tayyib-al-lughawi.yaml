id: abu-al-tayyib-al-lughawi
name:
  ar: أبو الطيب اللغوي
  en: Abu al-Tayyib al-Lughawi
died: 351
prominence: 2
regions:
  - syria
teachers:
  - abu-umar-al-zahid
aliases:
  full:
    - عبد الواحد بن علي
  kunya:
    - أبو الطيب
  nisba:
    - الحلبي
ids:
  shamela: 2385
  openiti: 0351AbuTayyibLughawi
  tdv: ebut-tayyib-el-lugavi
sources:
  - work: kahhala
    at: 6/210
    for:
      - name
      - died
  - work: hadiyya
    at: 1/633
    for:
      - name
      - died
  - work: tdv
    at: ebut-tayyib-el-lugavi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
