id: abu-nasr-al-kalabadhi
name:
  ar: أبو نصر الكلاباذي
  en: Abu Nasr al-Kalabadhi
born: 323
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
  - work: kahhala
    at: 2/95
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/69
    for:
      - died
  - work: zirikli
    at: أبو نصر الكلاباذي
    for:
      - name
      - born
      - died
  - work: tdv
    at: kelabazi-ahmed-b-muhammed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
