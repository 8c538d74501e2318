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
  - work: kahhala
    at: 2/74
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/74
    for:
      - name
      - died
    says:
      born: 326
      school: hanafi
  - work: zirikli
    at: البرقاني
    for:
      - name
      - born
      - died
  - work: tdv
    at: berkani
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
