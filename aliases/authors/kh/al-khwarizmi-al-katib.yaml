id: al-khwarizmi-al-katib
name:
  ar: الخوارزمي الكاتب
  en: al-Khwarizmi al-Katib
died: 387
prominence: 2
aliases:
  full:
    - محمد بن أحمد بن يوسف
  kunya:
    - أبو عبد الله
  nisba:
    - الخوارزمي
    - البلخي
    - الكاتب
ids:
  shamela: 324
  openiti: 0387KatibKhwarizmi
  wikidata: Q3327524
  tdv: harizmi-muhammed-b-ahmed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
