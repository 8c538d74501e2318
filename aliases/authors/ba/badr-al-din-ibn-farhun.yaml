id: badr-al-din-ibn-farhun
name:
  ar: بدر الدين ابن فرحون
  en: Badr al-Din Ibn Farhun
born: 693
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
  - work: kahhala
    at: 6/137
    for:
      - born
      - died
  - work: hadiyya
    at: 1/467
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-ferhun-bedreddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
