id: yahya-ibn-main
name:
  ar: يحيى بن معين
  en: Yahya ibn Ma'in
died: 233
prominence: 4
aliases:
  known-as:
    - ابن معين
  full:
    - يحيى بن معين بن عون
  kunya:
    - أبو زكريا
  nisba:
    - البغدادي
    - المري
    - الغطفاني
ids:
  shamela: 381
  openiti: 0233YahyaIbnMacin
  wikidata: Q2004370
review:
  status: model-labelled
