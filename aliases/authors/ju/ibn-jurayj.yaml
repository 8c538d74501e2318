id: ibn-jurayj
name:
  ar: ابن جريج
  en: Ibn Jurayj
  translit: Ibn Jurayj
died: 150
prominence: 3
fields:
  - traditionist
  - jurist
regions:
  - hijaz
teachers:
  - ata-ibn-abi-rabah
aliases:
  full:
    - عبد الملك بن عبد العزيز بن جريج
ids:
  openiti: 0150IbnJurayj
  tdv: ibn-cureyc
sources:
  - work: kahhala
    at: 6/183
    for:
      - name
      - died
  - work: hadiyya
    at: 1/623
    for:
      - name
      - died
  - work: taqrib
    at: "4193"
    for:
      - name
  - work: tdv
    at: ibn-cureyc
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
