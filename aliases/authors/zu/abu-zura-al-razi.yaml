id: abu-zura-al-razi
name:
  ar: أبو زرعة الرازي
  en: Abu Zur'a al-Razi
  translit: Abū Zurʻah al-Rāzī
born: 194 or 200
died: 264
prominence: 3
tradition: sunni
fields:
  - traditionist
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
  - work: kahhala
    at: 6/239
    for:
      - name
      - died
    says:
      born: 200
  - work: zirikli
    at: أبو زرعة الرازي
    for:
      - name
      - died
    says:
      born: 200
  - work: taqrib
    at: "4316"
    for:
      - name
      - died
  - work: tdv
    at: ebu-zura-er-razi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
