id: abu-al-fath-al-busti
name:
  ar: أبو الفتح البستي
  en: Abu al-Fath al-Busti
born: 360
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
  - work: kahhala
    at: 7/186
    for:
      - name
      - born
    says:
      died: 401
  - work: hadiyya
    at: 1/685
    for:
      - name
    says:
      died: 401
  - work: tdv
    at: busti-ebul-feth
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
