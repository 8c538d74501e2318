id: ibn-nuqta
name:
  ar: ابن نقطة
  en: Ibn Nuqta
died: 629
prominence: 2
aliases:
  full:
    - محمد بن عبد الغني بن أبي بكر
  kunya:
    - أبو بكر
  laqab:
    - معين الدين
  nisba:
    - البغدادي
    - الحنبلي
ids:
  shamela: 129
  openiti: 0629IbnNuqta
  wikidata: Q6538024
  tdv: ibn-nukta
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
