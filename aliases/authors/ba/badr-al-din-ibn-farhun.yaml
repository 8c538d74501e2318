id: badr-al-din-ibn-farhun
name:
  ar: بدر الدين ابن فرحون
  en: Badr al-Din Ibn Farhun
died: 769
prominence: 1
school: maliki
aliases:
  full:
    - عبد الله بن محمد بن فرحون
  kunya:
    - أبو محمد
  nisba:
    - اليعمري
    - المدني
ids:
  shamela: 3026
  openiti: 0769IbnFarhunBadrDin
  tdv: ibn-ferhun-bedreddin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
