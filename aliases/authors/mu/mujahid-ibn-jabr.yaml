id: mujahid-ibn-jabr
name:
  ar: مجاهد بن جبر
  en: Mujahid ibn Jabr
  translit: Mujāhid ibn Jabr
born: 21
died: 104
prominence: 4
regions:
  - hijaz
teachers:
  - ibn-abbas
aliases:
  known-as:
    - مجاهد
  full:
    - مجاهد بن جبر
  kunya:
    - أبو الحجاج
  nisba:
    - المكي
    - المخزومي
ids:
  shamela: 124
  openiti: 0104MujahidIbnJabr
  wikidata: Q712890
  tdv: mucahid-b-cebr
note: Meccan Successor, Quran reader and exegete.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - teachers
review:
  status: model-labelled
