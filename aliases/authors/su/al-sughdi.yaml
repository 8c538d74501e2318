id: al-sughdi
name:
  ar: السغدي
  en: al-Sughdi
died: 461
prominence: 2
aliases:
  full:
    - علي بن الحسين بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - السغدي
    - الحنفي
ids:
  shamela: 1682
  openiti: 0461IbnHusaynSughdi
  wikidata: Q12188398
  tdv: sugdi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
