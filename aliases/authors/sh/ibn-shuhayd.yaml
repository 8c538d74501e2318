id: ibn-shuhayd
name:
  ar: ابن شهيد
  en: Ibn Shuhayd
born: 382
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
  - work: kahhala
    at: 1/302
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/74
    for:
      - born
      - died
  - work: zirikli
    at: ابن شهيد الاشجعي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-suheyd
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
