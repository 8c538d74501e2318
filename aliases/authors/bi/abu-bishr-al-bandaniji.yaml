id: abu-bishr-al-bandaniji
name:
  ar: أبو بشر البندنيجي
  en: Abu Bishr al-Bandaniji
died: 284
prominence: 1
aliases:
  full:
    - اليمان بن أبي اليمان
  kunya:
    - أبو بشر
  nisba:
    - البندنيجي
ids:
  shamela: 2787
  openiti: 0284Bandaniji
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
