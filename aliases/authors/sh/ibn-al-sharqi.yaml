id: ibn-al-sharqi
name:
  ar: ابن الشرقي
  en: Ibn al-Sharqi
died: 325
prominence: 1
regions:
  - khurasan
teachers:
  - muslim-ibn-al-hajjaj
aliases:
  full:
    - أحمد بن محمد بن الحسن
  kunya:
    - أبو حامد
  nisba:
    - النيسابوري
ids:
  shamela: 1874
  openiti: 0325IbnMuhammadNaysaburi
  tdv: ibnus-sarki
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
