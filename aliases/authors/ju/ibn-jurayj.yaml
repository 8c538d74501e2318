id: ibn-jurayj
name:
  ar: ابن جريج
  en: Ibn Jurayj
  translit: Ibn Jurayj
died: 150
prominence: 3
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
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
