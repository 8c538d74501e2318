id: ibrahim-al-harbi
name:
  ar: إبراهيم الحربي
  en: Ibrahim al-Harbi
born: 198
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
  - work: kahhala
    at: 1/12
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/4
    for:
      - name
      - died
  - work: tdv
    at: harbi--ibrahim
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
