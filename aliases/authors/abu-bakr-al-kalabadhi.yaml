id: abu-bakr-al-kalabadhi
name:
  ar: أبو بكر الكلاباذي
  en: Abu Bakr al-Kalabadhi
died: 380
prominence: 3
aliases:
  known-as:
    - الكلاباذي
  full:
    - محمد بن إبراهيم بن يعقوب
    - محمد بن إسحاق
  kunya:
    - أبو بكر
  nisba:
    - الكلاباذي
    - البخاري
    - الحنفي
ids:
  shamela: 406
  openiti: 0380AbuBakrKalabadhi
  wikidata: Q334857
review:
  status: model-labelled
