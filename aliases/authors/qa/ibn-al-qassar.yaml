id: ibn-al-qassar
name:
  ar: ابن القصار
  en: Ibn al-Qassar
died: 397
prominence: 2
aliases:
  full:
    - علي بن عمر بن أحمد
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
    - المالكي
ids:
  shamela: 2696
  openiti: 0397IbnQassar
  wikidata: Q106982043
  tdv: ibnul-kassar
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
