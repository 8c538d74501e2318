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
fields:
  - traditionist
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
  - work: kahhala
    at: 7/157
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/683
    for:
      - name
      - born
      - died
  - work: tdv
    at: darekutni
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
