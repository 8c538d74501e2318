id: abd-al-rahman-al-kawakibi
name:
  ar: عبد الرحمن الكواكبي
  en: Abd al-Rahman al-Kawakibi
died: 1320
prominence: 3
aliases:
  known-as:
    - الكواكبي
  full:
    - عبد الرحمن بن أحمد بن مسعود
  nisba:
    - الكواكبي
    - الحلبي
ids:
  shamela: 1743
  openiti: 1320IbnAhmadSayyidFuratiKawakibi
  wikidata: Q2499944
review:
  status: model-labelled
