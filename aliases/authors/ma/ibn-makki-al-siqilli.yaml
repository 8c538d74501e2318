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
  - work: kahhala
    at: 7/284
    for:
      - name
      - died
  - work: hadiyya
    at: 1/782
    for:
      - name
      - died
  - work: tdv
    at: ibn-mekki
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
