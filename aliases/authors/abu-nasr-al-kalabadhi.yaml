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
review:
  status: model-labelled
