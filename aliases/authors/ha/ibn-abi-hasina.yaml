id: ibn-abi-hasina
name:
  ar: ابن أبي حصينة
  en: Ibn Abi Hasina
died: 457
prominence: 1
regions:
  - syria
aliases:
  full:
    - الحسن بن عبد الله
  kunya:
    - أبو الفتح
  nisba:
    - السلمي
    - المعري
ids:
  shamela: 3002
  openiti: 0457IbnAbiHasina
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
