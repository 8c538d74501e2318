id: yahya-ibn-sallam
name:
  ar: يحيى بن سلام
  en: Yahya ibn Sallam
died: 200
prominence: 2
aliases:
  full:
    - يحيى بن سلام بن أبي ثعلبة
  kunya:
    - أبو زكريا
  nisba:
    - التيمي
    - البصري
    - القيرواني
ids:
  shamela: 1222
  openiti: 0200YahyaIbnSallam
  tdv: yahya-b-sellam
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
