id: muhammad-kurd-ali
name:
  ar: محمد كرد علي
  en: Muhammad Kurd Ali
born: 1293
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
  tdv: muhammed-kurd-ali
sources:
  - work: kahhala
    at: 10/162
    for:
      - name
      - born
      - died
  - work: tdv
    at: muhammed-kurd-ali
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
