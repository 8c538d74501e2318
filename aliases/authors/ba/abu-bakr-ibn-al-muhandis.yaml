id: abu-bakr-ibn-al-muhandis
name:
  ar: أبو بكر ابن المهندس
  en: Abu Bakr Ibn al-Muhandis
died: 385
prominence: 1
aliases:
  full:
    - أحمد بن محمد بن إسماعيل
  kunya:
    - أبو بكر
ids:
  shamela: 2193
  openiti: 0385IbnMuhandis
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
