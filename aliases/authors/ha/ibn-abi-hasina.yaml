id: ibn-abi-hasina
name:
  ar: ابن أبي حصينة
  en: Ibn Abi Hasina
born: 388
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
  - work: kahhala
    at: 3/237
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/278
    for:
      - name
    says:
      died: 500
  - work: shamela
    for:
      - died
review:
  status: model-labelled
