id: abu-bakr-ibn-al-naqqur
name:
  ar: أبو بكر ابن النقور
  en: Abu Bakr Ibn al-Naqqur
died: 565
prominence: 1
aliases:
  full:
    - عبد الله بن محمد بن أحمد بن محمد
  kunya:
    - أبو بكر
  nisba:
    - البغدادي
    - البزاز
ids:
  shamela: 1879
  openiti: 0565IbnMuhammadAbuBakrBaghdadi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
