id: ibn-bahij
name:
  ar: ابن بهيج
  en: Ibn Bahij
died: after 496
prominence: 1
aliases:
  full:
    - موسى بن محمد بن عبد الله
  kunya:
    - أبو عمران
  nisba:
    - الأندلسي
    - المريي
ids:
  shamela: 2811
  openiti: 0496IbnBahijAndalusi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
