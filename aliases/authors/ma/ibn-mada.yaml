id: ibn-mada
name:
  ar: ابن مضاء
  en: Ibn Mada
born: 513
died: 592
prominence: 2
aliases:
  full:
    - أحمد بن عبد الرحمن بن محمد
  kunya:
    - أبو العباس
  nisba:
    - القرطبي
    - اللخمي
ids:
  shamela: 2387
  openiti: 0592IbnCabdRahmanLakhmiQurtubi
  wikidata: Q5984236
  tdv: ibn-mada
sources:
  - work: kahhala
    at: 1/268
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/88
    for:
      - born
      - died
  - work: tdv
    at: ibn-mada
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
