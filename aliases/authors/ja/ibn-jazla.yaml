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
  - work: kahhala
    at: 13/218
    for:
      - name
      - died
  - work: hadiyya
    at: 2/519
    for:
      - name
      - died
  - work: tdv
    at: ibn-cezle
    for:
      - name
      - died
review:
  status: model-labelled
