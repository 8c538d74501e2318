id: abu-hafs-al-fallas
name:
  ar: أبو حفص الفلاس
  en: Abu Hafs al-Fallas
died: 249
prominence: 2
regions:
  - iraq
aliases:
  known-as:
    - الفلاس
    - عمرو بن علي الفلاس
  full:
    - عمرو بن علي بن بحر
  kunya:
    - أبو حفص
  nisba:
    - الباهلي
    - الصيرفي
ids:
  shamela: 2550
  tdv: fellas
sources:
  - work: kahhala
    at: 8/11
    for:
      - name
      - died
  - work: taqrib
    at: "5081"
    for:
      - name
      - died
  - work: tdv
    at: fellas
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
