id: umar-ibn-abd-al-aziz
name:
  ar: عمر بن عبد العزيز
  en: Umar ibn Abd al-Aziz
  translit: ʻUmar ibn ʻAbd al-ʻAzīz
died: 101
prominence: 5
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
