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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
