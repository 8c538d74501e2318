id: al-ramahurmuzi
name:
  ar: الرامهرمزي
  en: al-Ramahurmuzi
  translit: al-Rāmahurmuzī
born: about 265
died: about 360
prominence: 3
tradition: sunni
regions:
  - iran
aliases:
  known-as:
    - ابن خلاد الرامهرمزي
  full:
    - الحسن بن عبد الرحمن بن خلاد
  kunya:
    - أبو محمد
  nisba:
    - الرامهرمزي
    - الفارسي
ids:
  shamela: 283
  openiti: 0360Ramhurmuzi
  wikidata: Q7288767
  tdv: ramhurmuzi
review:
  status: model-labelled
