id: ibn-al-salah
name:
  ar: ابن الصلاح
  en: Ibn al-Salah
  translit: Ibn al-Ṣalāḥ
born: 577
died: 643
prominence: 4
school: shafii
tradition: sunni
fields:
  - traditionist
  - jurist
regions:
  - syria
aliases:
  full:
    - عثمان بن عبد الرحمن بن عثمان
  kunya:
    - أبو عمرو
  laqab:
    - تقي الدين
  nisba:
    - الشهرزوري
    - الكردي
    - الشافعي
ids:
  shamela: 556
  openiti: 0643IbnSalahShahrazuri
  wikidata: Q4120436
  viaf: "79189688"
  tdv: ibnus-salah-es-sehrezuri
note: Shafi'i traditionist of Damascus, author of the standard introduction to the hadith sciences.
sources:
  - work: kahhala
    at: 6/257
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/654
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnus-salah-es-sehrezuri
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
