id: burhan-al-din-ibn-al-qayyim
name:
  ar: برهان الدين ابن القيم
  en: Burhan al-Din Ibn al-Qayyim
died: 767
prominence: 1
school: hanbali
aliases:
  full:
    - إبراهيم بن محمد بن أبي بكر بن أيوب
ids:
  shamela: 2804
  openiti: 0767BurhanDinIbnQayyim
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
