id: ibn-rushd-al-jadd
name:
  ar: ابن رشد الجد
  en: Ibn Rushd al-Jadd
  translit: Ibn Rushd al-Jadd
born: 450
died: 520
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - andalus
aliases:
  known-as:
    - ابن رشد
    - Ibn Rushd the Grandfather
  full:
    - محمد بن أحمد بن رشد
  kunya:
    - أبو الوليد
  nisba:
    - القرطبي
    - المالكي
ids:
  shamela: 1105
  openiti: 0520IbnRushdJadd
  wikidata: Q3147456
  lc: n86077590
  tdv: ibn-rusd--dede
note: Maliki jurist and judge of Cordoba, grandfather of the philosopher.
sources:
  - work: kahhala
    at: 8/228
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 2/85
    for:
      - born
      - died
      - school
  - work: tdv
    at: ibn-rusd--dede
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
