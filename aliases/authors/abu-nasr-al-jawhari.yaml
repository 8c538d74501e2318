id: abu-nasr-al-jawhari
name:
  ar: أبو نصر الجوهري
  en: Abu Nasr al-Jawhari
died: 393
prominence: 4
aliases:
  known-as:
    - الجوهري
  full:
    - إسماعيل بن حماد
  kunya:
    - أبو نصر
  nisba:
    - الجوهري
    - الفارابي
ids:
  shamela: 888
  openiti: 0393IbnHammadJawhari
  wikidata: Q403498
review:
  status: model-labelled
