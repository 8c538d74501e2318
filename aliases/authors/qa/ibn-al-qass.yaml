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
  - work: kahhala
    at: 1/149
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/61
    for:
      - name
      - died
      - school
  - work: zirikli
    at: ابن القاص
    for:
      - name
      - died
  - work: tdv
    at: ibnul-kas
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
