id: ibrahim-ibn-sinan
name:
  ar: إبراهيم بن سنان
  en: Ibrahim ibn Sinan
  translit: Ibrāhīm ibn Sinān
died: 335
prominence: 2
fields:
  - mathematician
  - astronomer
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن سنان بن ثابت بن قرة
  kunya:
    - أبو إسحاق
  nisba:
    - الحراني
ids:
  tdv: ibrahim-b-sinan-b-sabit
sources:
  - work: kahhala
    at: 1/36
    for:
      - name
      - died
  - work: hadiyya
    at: 1/6
    for:
      - name
      - died
  - work: tdv
    at: ibrahim-b-sinan-b-sabit
    for:
      - name
      - died
review:
  status: model-labelled
