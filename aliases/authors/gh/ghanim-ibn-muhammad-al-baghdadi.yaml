id: ghanim-ibn-muhammad-al-baghdadi
name:
  ar: غانم بن محمد البغدادي
  en: Ghanim ibn Muhammad al-Baghdadi
died: 1030
prominence: 1
school: hanafi
aliases:
  kunya:
    - أبو محمد
ids:
  shamela: 565
  openiti: 1030IbnGhanimBaghdadiHanafi
  tdv: ganim-el-bagdadi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
