id: al-shimshati
name:
  ar: الشمشاطي
  en: al-Shimshati
died: 377
prominence: 1
aliases:
  full:
    - علي بن محمد بن المطهر
  kunya:
    - أبو الحسن
  nisba:
    - العدوي
ids:
  shamela: 823
  openiti: 0377IbnMuhammadShimshati
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
