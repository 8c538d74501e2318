id: abu-al-husayn-al-ali
name:
  ar: أبو الحسين العالي
  en: Abu al-Husayn al-Ali
died: 419
prominence: 1
aliases:
  full:
    - أحمد بن محمد بن منصور
  kunya:
    - أبو الحسين
  nisba:
    - البوشنجي
ids:
  shamela: 2276
  openiti: 0419IbnMuhammadBushanji
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
