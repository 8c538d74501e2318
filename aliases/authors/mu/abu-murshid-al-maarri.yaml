id: abu-murshid-al-maarri
name:
  ar: أبو مرشد المعري
  en: Abu Murshid al-Ma'arri
died: after 492
prominence: 1
regions:
  - syria
aliases:
  full:
    - سليمان بن علي
  kunya:
    - أبو مرشد
  nisba:
    - المعري
ids:
  shamela: 1255
  openiti: 0492AbuMurshidMacarri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
