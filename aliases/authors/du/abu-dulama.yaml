id: abu-dulama
name:
  ar: أبو دلامة
  en: Abu Dulama
  translit: Abū Dulāmah
died: 161
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - زند بن الجون
ids:
  tdv: ebu-dulame
sources:
  - work: kahhala
    at: 4/185
    for:
      - name
      - died
  - work: tdv
    at: ebu-dulame
    for:
      - name
      - died
review:
  status: model-labelled
