id: ibn-al-faradi
name:
  ar: ابن الفرضي
  en: Ibn al-Faradi
died: 403
prominence: 2
aliases:
  full:
    - عبد الله بن محمد بن يوسف بن نصر
  kunya:
    - أبو الوليد
  nisba:
    - الأزدي
    - القرطبي
ids:
  shamela: 691
  openiti: 0403IbnFaradi
  wikidata: Q2846653
  lc: n85370059
  tdv: ibnul-faradi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
