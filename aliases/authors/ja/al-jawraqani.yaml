id: al-jawraqani
name:
  ar: الجورقاني
  en: al-Jawraqani
died: 543
prominence: 2
regions:
  - iran
aliases:
  known-as:
    - الجوزقاني
  full:
    - الحسين بن إبراهيم بن الحسين بن جعفر
  kunya:
    - أبو عبد الله
  nisba:
    - الهمذاني
ids:
  shamela: 1299
  openiti: 0543IbnIbrahimHamadhaniJurqani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
