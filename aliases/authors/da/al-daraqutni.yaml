id: al-daraqutni
name:
  ar: الدارقطني
  en: al-Daraqutni
  translit: al-Dāraquṭnī
born: 306
died: 385
prominence: 4
school: shafii
tradition: sunni
regions:
  - iraq
teachers:
  - abu-al-qasim-al-baghawi
  - ibn-abi-dawud
  - al-husayn-al-mahamili
  - ibn-mujahid
aliases:
  full:
    - علي بن عمر بن أحمد بن مهدي
  kunya:
    - أبو الحسن
  nisba:
    - الدارقطني
    - البغدادي
    - الشافعي
ids:
  shamela: 223
  openiti: 0385Daraqutni
  wikidata: Q3607438
  tdv: darekutni
note: Hadith critic of Baghdad, an authority on hidden defects in transmission.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
