id: abu-ibrahim-al-farabi
name:
  ar: أبو إبراهيم الفارابي
  en: Abu Ibrahim al-Farabi
died: 350
prominence: 2
aliases:
  full:
    - إسحاق بن إبراهيم بن الحسين
  kunya:
    - أبو إبراهيم
  nisba:
    - الفارابي
ids:
  shamela: 1239
  openiti: 0350IbnIbrahimFarabi
  wikidata: Q129951710
  viaf: "89833798"
  tdv: farabi-ishak-b-ibrahim
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
