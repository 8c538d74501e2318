id: al-sughdi
name:
  ar: السغدي
  en: al-Sughdi
died: 461
prominence: 2
school: hanafi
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
  - work: kahhala
    at: 7/79
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/691
    for:
      - name
      - died
      - school
  - work: tdv
    at: sugdi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
