id: sadan-ibn-nasr
name:
  ar: سعدان بن نصر
  en: Sa'dan ibn Nasr
died: 265
prominence: 1
aliases:
  full:
    - سعدان بن نصر بن منصور
  kunya:
    - أبو عثمان
  nisba:
    - الثقفي
    - المخرمي
    - البزاز
ids:
  shamela: 1889
  openiti: 0265SacdanIbnNasr
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
