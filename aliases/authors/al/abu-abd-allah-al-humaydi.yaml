id: abu-abd-allah-al-humaydi
name:
  ar: أبو عبد الله الحميدي
  en: Abu Abd Allah al-Humaydi
born: 420
died: 488
prominence: 2
aliases:
  full:
    - محمد بن فتوح بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الحميدي
    - الأزدي
    - الميورقي
    - الأندلسي
ids:
  shamela: 222
  openiti: 0488IbnFutuhHumaydi
  wikidata: Q4170233
  tdv: humeydi-muhammed-b-futuh
sources:
  - work: kahhala
    at: 11/121
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/76
    for:
      - name
      - died
  - work: tdv
    at: humeydi-muhammed-b-futuh
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
