id: abu-tammam
name:
  ar: أبو تمام
  en: Abu Tammam
  translit: Abū Tammām
born: about 190
died: 231
prominence: 4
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
