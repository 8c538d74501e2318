id: ibn-abi-awn
name:
  ar: ابن أبي عون
  en: Ibn Abi Awn
died: 322
prominence: 2
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن محمد بن أحمد بن أبي عون
  kunya:
    - أبو إسحاق
ids:
  shamela: 863
  openiti: 0322IbnAbiCawn
  tdv: ibn-ebu-avn
sources:
  - work: kahhala
    at: 1/9
    for:
      - name
      - died
  - work: hadiyya
    at: 1/5
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebu-avn
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
