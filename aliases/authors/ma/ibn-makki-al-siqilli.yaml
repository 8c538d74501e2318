id: ibn-makki-al-siqilli
name:
  ar: ابن مكي الصقلي
  en: Ibn Makki al-Siqilli
died: 501
prominence: 2
aliases:
  full:
    - عمر بن خلف بن مكي
  kunya:
    - أبو حفص
  nisba:
    - الصقلي
ids:
  shamela: 2829
  openiti: 0501IbnMakkiSiqilli
  tdv: ibn-mekki
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
