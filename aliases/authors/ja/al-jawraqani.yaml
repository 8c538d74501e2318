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
  tdv: cuzekani
sources:
  - work: kahhala
    at: 3/306
    for:
      - name
      - died
  - work: hadiyya
    at: 1/313
    for:
      - died
  - work: zirikli
    at: الجورقاني
    for:
      - name
      - died
  - work: tdv
    at: cuzekani
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
