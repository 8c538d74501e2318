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
  - work: kahhala
    at: 12/85
    for:
      - name
      - died
  - work: hadiyya
    at: 2/25
    for:
      - name
      - died
  - work: zirikli
    at: الروياني
    for:
      - name
      - died
  - work: tdv
    at: ruyani-muhammed-b-harun
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
