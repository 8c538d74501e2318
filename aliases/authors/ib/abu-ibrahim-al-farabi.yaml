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
  - work: kahhala
    at: 2/227
    for:
      - name
      - died
  - work: hadiyya
    at: 1/199
    for:
      - name
      - died
  - work: zirikli
    at: أبو إبراهيم الفارابي
    for:
      - name
    says:
      died: about 350
  - work: tdv
    at: farabi-ishak-b-ibrahim
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
