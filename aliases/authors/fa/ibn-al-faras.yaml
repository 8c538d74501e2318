id: ibn-al-faras
name:
  ar: ابن الفرس
  en: Ibn al-Faras
died: 597 or 599
prominence: 2
aliases:
  full:
    - عبد المنعم بن محمد بن عبد الرحيم
  kunya:
    - أبو محمد
  nisba:
    - الأندلسي
    - الغرناطي
    - المالكي
ids:
  shamela: 2947
  openiti: 0597IbnFarasAndalusi
  wikidata: Q6534245
review:
  status: model-labelled
