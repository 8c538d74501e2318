id: abd-al-rahman-al-barquqi
name:
  ar: عبد الرحمن البرقوقي
  en: Abd al-Rahman al-Barquqi
born: 1293
died: 1363
prominence: 2
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن عبد الرحمن بن سيد بن أحمد
  nisba:
    - البرقوقي
ids:
  shamela: 2349
  openiti: 1363CabdRahmanBarquqi
sources:
  - work: kahhala
    at: 5/143
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
