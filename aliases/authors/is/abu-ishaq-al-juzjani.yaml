id: abu-ishaq-al-juzjani
name:
  ar: أبو إسحاق الجوزجاني
  en: Abu Ishaq al-Juzjani
died: 259
prominence: 2
aliases:
  known-as:
    - الجوزجاني
  full:
    - إبراهيم بن يعقوب بن إسحاق
  kunya:
    - أبو إسحاق
  nisba:
    - الجوزجاني
ids:
  shamela: 1424
  openiti: 0259IbnYacqubJuzjani
  wikidata: Q5984794
  tdv: cuzcani-ebu-ishak
sources:
  - work: kahhala
    at: 1/128
    for:
      - name
      - died
  - work: hadiyya
    at: 1/3
    for:
      - name
      - died
  - work: taqrib
    at: "273"
    for:
      - died
  - work: tdv
    at: cuzcani-ebu-ishak
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
