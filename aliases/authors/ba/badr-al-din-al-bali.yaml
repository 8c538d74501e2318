id: badr-al-din-al-bali
name:
  ar: بدر الدين البعلي
  en: Badr al-Din al-Ba'li
died: 778
prominence: 2
school: hanbali
aliases:
  full:
    - محمد بن علي بن أحمد بن عمر
  kunya:
    - أبو عبد الله
ids:
  shamela: 1520
  openiti: 0778BadrDinBacli
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
