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
  tdv: ibnus-salah-es-sehrezuri
note: Shafi'i traditionist of Damascus, author of the standard introduction to the hadith sciences.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
