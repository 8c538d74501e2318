id: ibn-ziyad-al-naysaburi
name:
  ar: ابن زياد النيسابوري
  en: Ibn Ziyad al-Naysaburi
born: 238
died: 324
prominence: 2
school: shafii
teachers:
  - al-muzani
aliases:
  known-as:
    - أبو بكر النيسابوري
  full:
    - عبد الله بن محمد بن زياد
  kunya:
    - أبو بكر
  nisba:
    - النيسابوري
ids:
  shamela: 1220
  openiti: 0324IbnMuhammadNaysaburi
  tdv: ibn-ziyad-en-nisaburi
sources:
  - work: kahhala
    at: 6/119
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/445
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن زياد النيسابوري
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ziyad-en-nisaburi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
