id: badr-al-din-al-ayni
name:
  ar: بدر الدين العيني
  en: Badr al-Din al-Ayni
died: 855
prominence: 4
aliases:
  known-as:
    - العيني
    - البدر العيني
  full:
    - محمود بن أحمد بن موسى
  kunya:
    - أبو محمد
    - أبو الثناء
  laqab:
    - بدر الدين
  nisba:
    - العيني
    - العينتابي
    - الحنفي
ids:
  shamela: 71
review:
  status: model-labelled
