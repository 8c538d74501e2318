id: abu-bakr-al-anbari-al-mulhami
name:
  ar: أبو بكر العنبري الملحمي
  en: Abu Bakr al-Anbari al-Mulhami
died: 324
prominence: 1
aliases:
  full:
    - أحمد بن محمد
  kunya:
    - أبو بكر
  nisba:
    - العنبري
    - الملحمي
ids:
  shamela: 2273
  openiti: 0324IbnMuhammadCanbari
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
