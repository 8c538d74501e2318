id: abu-al-fadl-al-razi
name:
  ar: أبو الفضل الرازي
  en: Abu al-Fadl al-Razi
born: 371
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
  - work: kahhala
    at: 5/116
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/517
    for:
      - name
      - died
  - work: tdv
    at: ebul-fazl-er-razi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
