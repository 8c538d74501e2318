id: ibn-rushd-al-hafid
name:
  ar: ابن رشد الحفيد
  en: Ibn Rushd al-Hafid
  translit: Ibn Rushd al-Ḥafīd
born: 520
died: 595
prominence: 5
school: maliki
tradition: sunni
regions:
  - andalus
teachers:
  - ibn-bashkuwal
aliases:
  known-as:
    - ابن رشد
    - ابن رشد الفيلسوف
  full:
    - محمد بن أحمد بن محمد بن أحمد بن رشد
  kunya:
    - أبو الوليد
  nisba:
    - القرطبي
    - الأندلسي
    - المالكي
  exonym:
    - Averroes
ids:
  shamela: 336
  openiti: 0595IbnRushdHafid
  wikidata: Q39837
  viaf: "19688718"
  tdv: ibn-rusd--torun
note: Philosopher, physician and judge of Cordoba, the commentator on Aristotle known in Latin as Averroes.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
