id: abu-dahbal-al-jumahi
name:
  ar: أبو دهبل الجمحي
  en: Abu Dahbal al-Jumahi
died: 63
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - وهب بن زمعة
  kunya:
    - أبو دهبل
  nisba:
    - الجمحي
ids:
  shamela: 3008
  openiti: 0063AbuDihbilJumahi
sources:
  - work: kahhala
    at: 13/173
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
