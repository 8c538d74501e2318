id: ibn-rushd
former_ids:
  - averroes
name:
  ar: ابن رشد
  en: Ibn Rushd
  translit: Ibn Rushd
born: 520
died: 595
prominence: 4
school: maliki
tradition: sunni
regions:
  - andalus
teachers:
  - ibn-bashkuwal
aliases:
  kunya:
    - أبو الوليد
  nisba:
    - القرطبي
  exonym:
    - Averroes
ids:
  shamela: 336
  openiti: 0595IbnRushdHafid
  wikidata: Q39837
  viaf: "19688718"
  tdv: ibn-rusd--torun
sources:
  - work: tdv
    for:
      - born
      - died
  - work: الأعلام
    at: 5/318
    for:
      - died
review:
  status: model-labelled
