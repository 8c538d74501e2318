id: abu-al-fadl-al-tamimi
name:
  ar: أبو الفضل التميمي
  en: Abu al-Fadl al-Tamimi
died: 410
prominence: 2
school: hanbali
regions:
  - iraq
aliases:
  full:
    - عبد الواحد بن عبد العزيز بن الحارث
  kunya:
    - أبو الفضل
  nisba:
    - التميمي
ids:
  shamela: 3165
sources:
  - work: kahhala
    at: 6/208
    for:
      - died
      - school
  - work: hadiyya
    at: 1/633
    for:
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
