id: jafar-al-firyabi
name:
  ar: جعفر الفريابي
  en: Ja'far al-Firyabi
born: 207
died: 301
prominence: 2
aliases:
  known-as:
    - الفريابي
  full:
    - جعفر بن محمد بن الحسن
  kunya:
    - أبو بكر
  nisba:
    - الفريابي
ids:
  shamela: 262
  openiti: 0301AbuBakrFaryabi
  wikidata: Q25453469
  tdv: firyabi-cafer-b-muhammed
sources:
  - work: kahhala
    at: 3/146
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/252
    for:
      - died
  - work: zirikli
    at: الفريابي
    for:
      - name
      - born
      - died
  - work: tdv
    at: firyabi-cafer-b-muhammed
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
