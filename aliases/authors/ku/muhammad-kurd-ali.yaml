id: muhammad-kurd-ali
name:
  ar: محمد كرد علي
  en: Muhammad Kurd Ali
died: 1372
prominence: 2
aliases:
  known-as:
    - كرد علي
  full:
    - محمد بن عبد الرزاق بن محمد
ids:
  shamela: 2342
  openiti: 1372KurdCali
  wikidata: Q3123742
  viaf: "32272677"
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
