id: abu-sad-al-abi
name:
  ar: أبو سعد الآبي
  en: Abu Sa'd al-Abi
died: 421
prominence: 2
aliases:
  full:
    - منصور بن الحسين
  kunya:
    - أبو سعد
  nisba:
    - الآبي
    - الرازي
ids:
  shamela: 827
  openiti: 0421AbuSacdAbi
  wikidata: Q16127738
sources:
  - work: kahhala
    at: 13/12
    for:
      - name
      - died
  - work: hadiyya
    at: 2/473
    says:
      died: 422
  - work: shamela
    for:
      - died
review:
  status: model-labelled
