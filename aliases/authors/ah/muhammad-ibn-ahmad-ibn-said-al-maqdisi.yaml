id: muhammad-ibn-ahmad-ibn-said-al-maqdisi
name:
  ar: محمد بن أحمد بن سعيد المقدسي
  en: Muhammad ibn Ahmad ibn Sa'id al-Maqdisi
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
