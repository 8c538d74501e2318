id: abu-dharr-al-harawi
name:
  ar: أبو ذر الهروي
  en: Abu Dharr al-Harawi
died: 434
prominence: 2
school: maliki
regions:
  - hijaz
teachers:
  - al-daraqutni
aliases:
  full:
    - عبد بن أحمد بن محمد بن عبد الله
  kunya:
    - أبو ذر
  nisba:
    - الهروي
    - الأنصاري
ids:
  shamela: 545
  openiti: 0434IbnAhmadHarawi
  tdv: ebu-zer-el-herevi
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
