id: ibn-shuhayd
name:
  ar: ابن شهيد
  en: Ibn Shuhayd
died: 426
prominence: 2
aliases:
  full:
    - أحمد بن عبد الملك بن أحمد بن شهيد
  kunya:
    - أبو عامر
  nisba:
    - الأندلسي
    - الأشجعي
ids:
  shamela: 798
  openiti: 0426IbnShuhaydAshjaci
  wikidata: Q12182778
  tdv: ibn-suheyd
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
