id: abu-al-fath-al-busti
name:
  ar: أبو الفتح البستي
  en: Abu al-Fath al-Busti
died: 400
prominence: 2
aliases:
  full:
    - علي بن محمد بن الحسين
  kunya:
    - أبو الفتح
  nisba:
    - البستي
ids:
  shamela: 1755
  openiti: 0400IbnMuhammadBusti
  wikidata: Q6820143
  tdv: busti-ebul-feth
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
