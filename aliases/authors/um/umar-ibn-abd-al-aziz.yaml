id: umar-ibn-abd-al-aziz
name:
  ar: عمر بن عبد العزيز
  en: Umar ibn Abd al-Aziz
  translit: ʻUmar ibn ʻAbd al-ʻAzīz
died: 101
prominence: 5
fields:
  - statesman
regions:
  - hijaz
  - syria
aliases:
  full:
    - عمر بن عبد العزيز بن مروان
  kunya:
    - أبو حفص
  nisba:
    - الأموي
  exonym:
    - Umar II
ids:
  tdv: omer-b-abdulaziz
sources:
  - work: taqrib
    at: "4940"
    for:
      - name
      - died
  - work: tdv
    at: omer-b-abdulaziz
    for:
      - name
      - died
review:
  status: model-labelled
