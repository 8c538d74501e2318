id: abu-bakr-al-ruyani
name:
  ar: أبو بكر الروياني
  en: Abu Bakr al-Ruyani
died: 307
prominence: 2
aliases:
  known-as:
    - الروياني
  full:
    - محمد بن هارون
  kunya:
    - أبو بكر
  nisba:
    - الروياني
ids:
  shamela: 395
  openiti: 0307IbnHarunRuyani
  wikidata: Q12240278
  tdv: ruyani-muhammed-b-harun
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
