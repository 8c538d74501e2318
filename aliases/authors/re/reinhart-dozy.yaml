id: reinhart-dozy
name:
  ar: رينهارت دوزي
  en: Reinhart Dozy
  translit: Rīnhārt Dūzī
born: 1235
died: 1300
prominence: 3
fields:
  - historian
  - philologist
regions:
  - europe
aliases:
  known-as:
    - دوزي
    - Dozy
  full:
    - رينهارت بيتر آن دوزي
ids:
  shamela: 2344
  openiti: 1300ReinhartDozy
  wikidata: Q708843
sources:
  - work: kahhala
    at: 4/177
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
