id: ibn-al-tayyani
name:
  ar: ابن التياني
  en: Ibn al-Tayyani
  translit: Ibn al-Tayyānī
died: 436
prominence: 2
fields:
  - philologist
regions:
  - andalus
aliases:
  full:
    - تمام بن غالب بن عمر
  kunya:
    - أبو غالب
  nisba:
    - المرسي
ids:
  tdv: temmam-b-galib
sources:
  - work: kahhala
    at: 3/92
    for:
      - name
      - died
  - work: hadiyya
    at: 1/245
    for:
      - name
      - died
  - work: tdv
    at: temmam-b-galib
    for:
      - name
      - died
review:
  status: model-labelled
