id: ibn-nazif-al-hamawi
name:
  ar: ابن نظيف الحموي
  en: Ibn Nazif al-Hamawi
died: 7th century
prominence: 1
regions:
  - syria
aliases:
  full:
    - محمد بن علي بن عبد العزيز
  kunya:
    - أبو الفضائل
  nisba:
    - الحموي
    - الغساني
ids:
  shamela: 1720
  tdv: ibn-nazif
sources:
  - work: tdv
    at: ibn-nazif
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
