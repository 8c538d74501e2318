id: ibn-bassam-al-shantarini
name:
  ar: ابن بسام الشنتريني
  en: Ibn Bassam al-Shantarini
  translit: Ibn Bassām al-Shantarīnī
died: 542
prominence: 3
regions:
  - andalus
aliases:
  known-as:
    - ابن بسام
  full:
    - علي بن بسام
  kunya:
    - أبو الحسن
  nisba:
    - الشنتريني
    - الأندلسي
ids:
  shamela: 782
  openiti: 0542IbnBassamShantarini
  wikidata: Q1400251
  viaf: "209549413"
  tdv: ibn-bessam-es-senterini
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
