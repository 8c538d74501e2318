id: muhammad-ibn-ahmad-ibn-said-al-maqdisi
name:
  ar: محمد بن أحمد بن سعيد المقدسي
  en: Muhammad ibn Ahmad ibn Sa'id al-Maqdisi
born: 771
died: 855
prominence: 1
school: hanbali
aliases:
  kunya:
    - أبو عبد الله
  nisba:
    - النابلسي
ids:
  shamela: 2039
  openiti: 0855IbnAhmadShamsDinDimashqi
sources:
  - work: kahhala
    at: 8/264
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/199
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
