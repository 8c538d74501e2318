id: ibn-mada
name:
  ar: ابن مضاء
  en: Ibn Mada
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
