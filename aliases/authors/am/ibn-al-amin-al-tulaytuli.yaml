id: ibn-al-amin-al-tulaytuli
name:
  ar: ابن الأمين الطليطلي
  en: Ibn al-Amin al-Tulaytuli
born: 489
died: 544
prominence: 1
regions:
  - andalus
aliases:
  full:
    - إبراهيم بن يحيى
  kunya:
    - أبو إسحاق
ids:
  shamela: 1336
  openiti: 0544IbnAmin
sources:
  - work: kahhala
    at: 1/125
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
