id: abu-al-husayn-al-kilabi
name:
  ar: أبو الحسين الكلابي
  en: Abu al-Husayn al-Kilabi
died: 396
prominence: 1
aliases:
  full:
    - عبد الوهاب بن الحسن بن الوليد بن موسى
  kunya:
    - أبو الحسين
  nisba:
    - الكلابي
    - الدمشقي
ids:
  shamela: 1895
  openiti: 0396IbnHasanDimashqi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
