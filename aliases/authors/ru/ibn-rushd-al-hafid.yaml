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
fields:
  - philosopher
  - jurist
  - physician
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
  - work: kahhala
    at: 8/313
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/104
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن رشد
    for:
      - born
      - died
  - work: tdv
    at: ibn-rusd--torun
    for:
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
