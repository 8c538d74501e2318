id: abu-al-baqa-al-kafawi
name:
  ar: أبو البقاء الكفوي
  en: Abu al-Baqa al-Kafawi
died: 1094
prominence: 3
aliases:
  known-as:
    - الكفوي
  full:
    - أيوب بن موسى
  kunya:
    - أبو البقاء
  nisba:
    - الكفوي
    - الحسيني
    - القريمي
    - الحنفي
ids:
  shamela: 1767
  openiti: 1094IbnMusaKaffawi
  wikidata: Q28713555
review:
  status: model-labelled
