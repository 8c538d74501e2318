id: abu-bakr-al-marrudhi
name:
  ar: أبو بكر المروذي
  en: Abu Bakr al-Marrudhi
died: 275
prominence: 2
school: hanbali
aliases:
  known-as:
    - المروذي
  full:
    - أحمد بن محمد بن الحجاج
  kunya:
    - أبو بكر
  nisba:
    - المروذي
    - الحنبلي
ids:
  shamela: 1283
  openiti: 0275AbuBakrMarrudhi
  wikidata: Q18340020
  tdv: merruzi
sources:
  - work: kahhala
    at: 2/89
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/51
    for:
      - died
      - school
  - work: tdv
    at: merruzi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
