id: ibn-al-sharqi
name:
  ar: ابن الشرقي
  en: Ibn al-Sharqi
born: 240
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
  - work: kahhala
    at: 2/92
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/60
    for:
      - name
      - died
  - work: tdv
    at: ibnus-sarki
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
