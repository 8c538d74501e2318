id: yahya-ibn-sallam
name:
  ar: يحيى بن سلام
  en: Yahya ibn Sallam
born: 124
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
  - work: kahhala
    at: 13/200
    for:
      - name
      - born
      - died
  - work: zirikli
    at: يحيى بن سلام
    for:
      - name
      - born
      - died
  - work: tdv
    at: yahya-b-sellam
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
