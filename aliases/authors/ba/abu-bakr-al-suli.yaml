id: abu-bakr-al-suli
name:
  ar: أبو بكر الصولي
  en: Abu Bakr al-Suli
died: 335
prominence: 2
aliases:
  known-as:
    - الصولي
  full:
    - محمد بن يحيى بن عبد الله
  kunya:
    - أبو بكر
  nisba:
    - الصولي
    - الشطرنجي
ids:
  shamela: 743
  openiti: 0335Suli
  wikidata: Q225496
  tdv: suli-ebu-bekir
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
