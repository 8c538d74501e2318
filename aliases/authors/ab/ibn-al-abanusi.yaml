id: ibn-al-abanusi
name:
  ar: ابن الآبنوسي
  en: Ibn al-Abanusi
died: 457
prominence: 1
aliases:
  full:
    - محمد بن أحمد بن محمد بن علي
  kunya:
    - أبو الحسين
  nisba:
    - الصيرفي
    - البغدادي
ids:
  shamela: 411
  openiti: 0457IbnAhmadSayrafi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
