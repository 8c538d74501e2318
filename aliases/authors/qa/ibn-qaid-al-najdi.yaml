id: ibn-qaid-al-najdi
name:
  ar: ابن قائد النجدي
  en: Ibn Qa'id al-Najdi
died: 1097
prominence: 2
school: hanbali
aliases:
  known-as:
    - ابن قائد
    - عثمان النجدي
  full:
    - عثمان بن أحمد بن سعيد بن عثمان بن قائد
ids:
  shamela: 1765
  openiti: 1097IbnQaid
sources:
  - work: kahhala
    at: 6/249
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
