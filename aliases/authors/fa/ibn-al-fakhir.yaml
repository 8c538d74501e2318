id: ibn-al-fakhir
name:
  ar: ابن الفاخر
  en: Ibn al-Fakhir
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
