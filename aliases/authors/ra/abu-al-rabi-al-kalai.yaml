id: abu-al-rabi-al-kalai
name:
  ar: أبو الربيع الكلاعي
  en: Abu al-Rabi al-Kala'i
died: 634
prominence: 2
aliases:
  known-as:
    - الكلاعي
  full:
    - سليمان بن موسى بن سالم
  kunya:
    - أبو الربيع
  nisba:
    - الكلاعي
    - الحميري
    - البلنسي
ids:
  shamela: 1361
  openiti: 0634AbuRabicHimyari
  wikidata: Q11904044
  tdv: kelai
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
