id: ibrahim-al-harbi
name:
  ar: إبراهيم الحربي
  en: Ibrahim al-Harbi
died: 285
prominence: 2
aliases:
  full:
    - إبراهيم بن إسحاق بن إبراهيم
  kunya:
    - أبو إسحاق
  nisba:
    - الحربي
    - البغدادي
ids:
  shamela: 267
  openiti: 0285IbrahimHarbi
  wikidata: Q6532342
  tdv: harbi--ibrahim
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
