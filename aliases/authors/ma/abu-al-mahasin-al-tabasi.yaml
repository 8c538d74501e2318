id: abu-al-mahasin-al-tabasi
name:
  ar: أبو المحاسن الطبسي
  en: Abu al-Mahasin al-Tabasi
died: 537
prominence: 1
aliases:
  full:
    - عبد الرزاق بن محمد بن أحمد
  kunya:
    - أبو المحاسن
  nisba:
    - الطبسي
ids:
  shamela: 2236
  openiti: 0537IbnMuhammadTabasi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
