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
  - work: kahhala
    at: 5/65
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/437
    for:
      - name
      - school
    says:
      died: 431
  - work: zirikli
    at: الهروي، أبو ذر
    for:
      - name
      - died
  - work: tdv
    at: ebu-zer-el-herevi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
