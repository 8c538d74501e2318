id: zahir-al-din-al-bayhaqi
name:
  ar: ظهير الدين البيهقي
  en: Zahir al-Din al-Bayhaqi
born: 499
died: 565
prominence: 2
aliases:
  known-as:
    - ابن فندق
  full:
    - علي بن زيد بن محمد
  kunya:
    - أبو الحسن
  laqab:
    - ظهير الدين
  nisba:
    - البيهقي
ids:
  shamela: 672
  openiti: 0565IbnFunduqBayhaqi
  wikidata: Q4025793
  lc: nr90026784
  tdv: beyhaki-ali-b-zeyd
sources:
  - work: kahhala
    at: 7/96
    for:
      - died
  - work: hadiyya
    at: 1/699
    for:
      - born
      - died
  - work: zirikli
    at: البيهقي
    for:
      - name
      - born
      - died
  - work: tdv
    at: beyhaki-ali-b-zeyd
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
