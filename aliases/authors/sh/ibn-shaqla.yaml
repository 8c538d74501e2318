id: ibn-shaqla
name:
  ar: ابن شاقلا
  en: Ibn Shaqla
  translit: Ibn Shāqlā
died: 369
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن أحمد بن عمر
  kunya:
    - أبو إسحاق
ids:
  openiti: 0369IbnShaqilaHanbali
sources:
  - work: openiti
    at: 0369IbnShaqilaHanbali
    for:
      - name
      - died
review:
  status: model-labelled
