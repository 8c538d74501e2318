id: abu-tammam
name:
  ar: أبو تمام
  en: Abu Tammam
  translit: Abū Tammām
born: about 190
died: 231
prominence: 4
fields:
  - poet
regions:
  - syria
  - iraq
aliases:
  full:
    - حبيب بن أوس بن الحارث
  kunya:
    - أبو تمام
  nisba:
    - الطائي
ids:
  shamela: 2406
  openiti: 0231AbuTamam
  wikidata: Q1750054
  viaf: "62346122"
  tdv: ebu-temmam
note: Abbasid panegyrist and compiler of the Hamasa.
sources:
  - work: kahhala
    at: 3/183
    for:
      - name
      - died
    says:
      born: 190
  - work: hadiyya
    at: 1/262
    for:
      - name
      - died
  - work: tdv
    at: ebu-temmam
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
