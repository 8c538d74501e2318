id: ibn-al-qasih
name:
  ar: ابن القاصح
  en: Ibn al-Qasih
born: 716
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
  - work: kahhala
    at: 7/148
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/727
    for:
      - name
      - died
  - work: tdv
    at: ibnul-kasih
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
