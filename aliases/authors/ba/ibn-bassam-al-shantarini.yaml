id: ibn-bassam-al-shantarini
name:
  ar: ابن بسام الشنتريني
  en: Ibn Bassam al-Shantarini
  translit: Ibn Bassām al-Shantarīnī
died: 542
prominence: 3
fields:
  - litterateur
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
  - work: kahhala
    at: 7/43
    for:
      - name
      - died
  - work: tdv
    at: ibn-bessam-es-senterini
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
