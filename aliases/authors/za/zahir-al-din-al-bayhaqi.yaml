id: zahir-al-din-al-bayhaqi
name:
  ar: ظهير الدين البيهقي
  en: Zahir al-Din al-Bayhaqi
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
