id: salim-al-naqqash
name:
  ar: سليم النقاش
  en: Salim al-Naqqash
  translit: Salīm al-Naqqāsh
died: 1301
prominence: 2
fields:
  - litterateur
  - historian
regions:
  - egypt
aliases:
  full:
    - سليم بن خليل
  nisba:
    - البيروتي
ids:
  openiti: 1301SalimKhalilNaqqash
sources:
  - work: kahhala
    at: 4/246
    for:
      - name
      - died
  - work: openiti
    at: 1301SalimKhalilNaqqash
    for:
      - name
      - died
review:
  status: model-labelled
