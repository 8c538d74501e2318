id: abu-bishr-al-bandaniji
name:
  ar: أبو بشر البندنيجي
  en: Abu Bishr al-Bandaniji
born: 200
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
  - work: kahhala
    at: 13/256
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/548
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
