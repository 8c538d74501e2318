id: abu-al-hasan-al-jawbari
name:
  ar: أبو الحسن الجوبري
  en: Abu al-Hasan al-Jawbari
died: 425
prominence: 1
aliases:
  ism:
    - عبد الرحمن
  kunya:
    - أبو الحسن
  nisba:
    - الجوبري
ids:
  shamela: 2277
  openiti: 0425IbnYasirJawbari
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
