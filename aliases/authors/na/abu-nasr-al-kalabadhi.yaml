id: abu-nasr-al-kalabadhi
name:
  ar: أبو نصر الكلاباذي
  en: Abu Nasr al-Kalabadhi
died: 398
prominence: 2
aliases:
  full:
    - أحمد بن محمد بن الحسين
  kunya:
    - أبو نصر
  nisba:
    - الكلاباذي
    - البخاري
ids:
  shamela: 1087
  openiti: 0398AbuNasrKalabadhi
  wikidata: Q12178222
  tdv: kelabazi-ahmed-b-muhammed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
