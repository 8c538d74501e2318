id: abu-bakr-al-barqani
name:
  ar: أبو بكر البرقاني
  en: Abu Bakr al-Barqani
born: 336
died: 425
prominence: 2
school: shafii
regions:
  - iraq
teachers:
  - al-daraqutni
  - abu-bakr-al-ismaili
aliases:
  known-as:
    - البرقاني
  full:
    - أحمد بن محمد بن أحمد بن غالب
  kunya:
    - أبو بكر
  nisba:
    - البرقاني
    - الخوارزمي
ids:
  shamela: 419
  openiti: 0426IbnMuhammadBarqani
  tdv: berkani
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
