id: ibn-al-qasih
name:
  ar: ابن القاصح
  en: Ibn al-Qasih
died: 801
prominence: 2
aliases:
  full:
    - علي بن عثمان بن محمد
  nisba:
    - العذري
    - البغدادي
ids:
  shamela: 2489
  openiti: 0801IbnCuthmanIbnQasihBaghdadiCudhri
  wikidata: Q16126334
  tdv: ibnul-kasih
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
