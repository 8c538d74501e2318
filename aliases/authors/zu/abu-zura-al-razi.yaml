id: abu-zura-al-razi
name:
  ar: أبو زرعة الرازي
  en: Abu Zur'a al-Razi
  translit: Abū Zurʻah al-Rāzī
born: 194 or 200
died: 264
prominence: 3
tradition: sunni
regions:
  - iran
teachers:
  - ahmad-ibn-hanbal
  - ibn-abi-shayba
aliases:
  known-as:
    - أبو زرعة
  full:
    - عبيد الله بن عبد الكريم بن يزيد
  kunya:
    - أبو زرعة
  nisba:
    - الرازي
ids:
  shamela: 1341
  tdv: ebu-zura-er-razi
note: Hadith critic of Rayy, not Abu Zur'a al-Dimashqi or Abu Zur'a al-Iraqi.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
