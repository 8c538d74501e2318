id: abu-mishal-al-arabi
name:
  ar: أبو مسحل الأعرابي
  en: Abu Mishal al-A'rabi
died: about 230
prominence: 1
aliases:
  full:
    - عبد الوهاب بن حريش
  kunya:
    - أبو محمد
    - أبو مسحل
  nisba:
    - الأعرابي
ids:
  shamela: 1247
  openiti: 0230AbuMushal
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
