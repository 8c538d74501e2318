id: ibn-al-qassar
name:
  ar: ابن القصار
  en: Ibn al-Qassar
died: 397
prominence: 2
school: maliki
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
  - work: kahhala
    at: 7/156
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/684
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibnul-kassar
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
