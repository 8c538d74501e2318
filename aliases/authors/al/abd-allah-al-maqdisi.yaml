id: abd-allah-al-maqdisi
name:
  ar: عبد الله المقدسي
  en: Abd Allah al-Maqdisi
died: after 1091
prominence: 1
school: hanbali
ids:
  shamela: 3154
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
