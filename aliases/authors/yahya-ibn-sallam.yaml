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
  openiti: 0200YahyaIbnSalam
review:
  status: model-labelled
