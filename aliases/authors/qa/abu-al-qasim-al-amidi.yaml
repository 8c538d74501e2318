id: abu-al-qasim-al-amidi
name:
  ar: أبو القاسم الآمدي
  en: Abu al-Qasim al-Amidi
died: 370
prominence: 2
aliases:
  full:
    - الحسن بن بشر بن يحيى
  kunya:
    - أبو القاسم
  nisba:
    - الآمدي
ids:
  shamela: 829
  openiti: 0370AbuQasimAmidi
  wikidata: Q20383681
  viaf: "16151926"
  tdv: amidi-hasan-b-bisr
sources:
  - work: kahhala
    at: 3/209
    for:
      - name
    says:
      died: 371
  - work: hadiyya
    at: 1/271
    for:
      - name
    says:
      died: 371
  - work: zirikli
    at: الآمدي
    for:
      - name
      - died
  - work: tdv
    at: amidi-hasan-b-bisr
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
