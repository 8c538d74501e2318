id: ibrahim-al-yaziji
name:
  ar: إبراهيم اليازجي
  en: Ibrahim al-Yaziji
born: 1263
died: 1324
prominence: 2
tradition: christian
regions:
  - syria
  - egypt
aliases:
  full:
    - إبراهيم بن ناصيف بن عبد الله
ids:
  shamela: 1166
  openiti: 1324IbnNasifNasraniYaziji
  wikidata: Q1399375
  viaf: "64154472"
  lc: n82032121
  tdv: yazici-ibrahim-b-nasif
sources:
  - work: kahhala
    at: 1/120
    for:
      - name
      - born
      - died
  - work: tdv
    at: yazici-ibrahim-b-nasif
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
