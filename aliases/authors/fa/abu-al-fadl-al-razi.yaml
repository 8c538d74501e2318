id: abu-al-fadl-al-razi
name:
  ar: أبو الفضل الرازي
  en: Abu al-Fadl al-Razi
died: 454
prominence: 2
aliases:
  full:
    - عبد الرحمن بن أحمد بن الحسن بن بندار
  kunya:
    - أبو الفضل
  nisba:
    - الرازي
    - العجلي
ids:
  shamela: 50
  openiti: 0454IbnAhmadRazi
  tdv: ebul-fazl-er-razi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
