id: abu-abd-allah-al-humaydi
name:
  ar: أبو عبد الله الحميدي
  en: Abu Abd Allah al-Humaydi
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
