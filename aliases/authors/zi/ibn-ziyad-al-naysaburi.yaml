id: ibn-ziyad-al-naysaburi
name:
  ar: ابن زياد النيسابوري
  en: Ibn Ziyad al-Naysaburi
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
