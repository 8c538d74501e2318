id: ibn-al-qass
name:
  ar: ابن القاص
  en: Ibn al-Qass
died: 335
prominence: 2
school: shafii
aliases:
  full:
    - أحمد بن أبي أحمد
  kunya:
    - أبو العباس
  nisba:
    - الطبري
ids:
  shamela: 546
  openiti: 0335IbnQass
  tdv: ibnul-kas
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
