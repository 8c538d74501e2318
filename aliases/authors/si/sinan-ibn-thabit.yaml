id: sinan-ibn-thabit
name:
  ar: سنان بن ثابت
  en: Sinan ibn Thabit
  translit: Sinān ibn Thābit
died: 331
prominence: 2
fields:
  - physician
  - mathematician
regions:
  - iraq
aliases:
  full:
    - سنان بن ثابت بن قرة
  kunya:
    - أبو سعيد
  nisba:
    - الحراني
ids:
  tdv: sinan-b-sabit
sources:
  - work: kahhala
    at: 4/281
    for:
      - name
      - died
  - work: hadiyya
    at: 1/410
    for:
      - name
      - died
  - work: tdv
    at: sinan-b-sabit
    for:
      - name
      - died
review:
  status: model-labelled
