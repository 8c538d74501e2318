id: reinhart-dozy
name:
  ar: رينهارت دوزي
  en: Reinhart Dozy
died: 1300
prominence: 3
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
review:
  status: model-labelled
