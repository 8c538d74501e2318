id: mujahid-ibn-jabr
name:
  ar: مجاهد بن جبر
  en: Mujahid ibn Jabr
died: 104
prominence: 4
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
review:
  status: model-labelled
