id: yahya-ibn-al-jian
name:
  ar: يحيى ابن الجيعان
  en: Yahya Ibn al-Ji'an
born: 814
died: 885
prominence: 2
fields:
  - geographer
  - statesman
regions:
  - egypt
aliases:
  known-as:
    - ابن الجيعان
  full:
    - يحيى بن شاكر بن عبد الغني بن شاكر بن ماجد
  kunya:
    - أبو زكريا
  laqab:
    - شرف الدين
sources:
  - work: kahhala
    at: 13/201
    for:
      - name
      - born
      - died
review:
  status: model-labelled
