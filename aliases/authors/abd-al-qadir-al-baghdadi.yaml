id: abd-al-qadir-al-baghdadi
name:
  ar: عبد القادر البغدادي
  en: Abd al-Qadir al-Baghdadi
died: 1093
prominence: 3
aliases:
  full:
    - عبد القادر بن عمر
  nisba:
    - البغدادي
    - الحنفي
ids:
  shamela: 797
  openiti: 1093CabdQadirBaghdadi
  wikidata: Q6813535
review:
  status: model-labelled
