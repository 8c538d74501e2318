id: ishaq-ibn-mahmash
name:
  ar: إسحاق بن محمش
  en: Ishaq ibn Mahmash
died: 383
prominence: 1
fields:
  - preacher
  - ascetic
regions:
  - khurasan
aliases:
  kunya:
    - أبو يعقوب
sources:
  - work: kahhala
    at: 2/238
    for:
      - name
      - died
review:
  status: model-labelled
