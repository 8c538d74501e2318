id: abu-al-rabi-al-kalai
name:
  ar: أبو الربيع الكلاعي
  en: Abu al-Rabi al-Kala'i
born: 565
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
  - work: kahhala
    at: 4/277
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/399
    for:
      - name
      - died
  - work: zirikli
    at: أبو الربيع الكلاعي
    for:
      - name
      - born
      - died
  - work: tdv
    at: kelai
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
