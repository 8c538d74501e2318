id: abu-al-karam-al-shahrazuri
name:
  ar: أبو الكرم الشهرزوري
  en: Abu al-Karam al-Shahrazuri
  translit: Abū al-Karam al-Shahrazūrī
died: 550
prominence: 2
fields:
  - reciter
regions:
  - iraq
aliases:
  full:
    - المبارك بن الحسن بن أحمد
ids:
  tdv: sehrezuri-mubarek-b-hasan
sources:
  - work: kahhala
    at: 8/171
    for:
      - name
      - died
  - work: hadiyya
    at: 2/2
    for:
      - name
      - died
  - work: tdv
    at: sehrezuri-mubarek-b-hasan
    for:
      - name
      - died
  - work: fihrist
    at: person_78600166
    for:
      - name
review:
  status: model-labelled
