id: baha-al-din-al-janadi
name:
  ar: بهاء الدين الجندي
  en: Baha al-Din al-Janadi
died: 732
prominence: 2
regions:
  - yemen
aliases:
  full:
    - محمد بن يوسف بن يعقوب
  kunya:
    - أبو عبد الله
  nisba:
    - الجندي
ids:
  shamela: 1736
  openiti: 0732IbnYacqubJanadi
  tdv: cenedi-muhammed-b-yusuf
sources:
  - work: kahhala
    at: 12/141
    for:
      - died
  - work: tdv
    at: cenedi-muhammed-b-yusuf
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
