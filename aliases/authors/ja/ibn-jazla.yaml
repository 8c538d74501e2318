id: ibn-jazla
name:
  ar: ابن جزلة
  en: Ibn Jazla
died: 493
prominence: 2
regions:
  - iraq
aliases:
  full:
    - يحيى بن عيسى
ids:
  openiti: 0490IbnJazla
  viaf: "93768036"
  tdv: ibn-cezle
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
