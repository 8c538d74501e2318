id: ibn-al-fakhir
name:
  ar: ابن الفاخر
  en: Ibn al-Fakhir
born: 494
died: 564
prominence: 1
aliases:
  full:
    - معمر بن عبد الواحد بن رجاء
  kunya:
    - أبو أحمد
  nisba:
    - القرشي
    - الأصبهاني
ids:
  shamela: 1841
sources:
  - work: kahhala
    at: 12/309
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن الفاخر
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
