id: burhan-al-din-ibn-al-qayyim
name:
  ar: برهان الدين ابن القيم
  en: Burhan al-Din Ibn al-Qayyim
born: 719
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
  - work: kahhala
    at: 1/88
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/16
    for:
      - school
    says:
      died: 765
  - work: shamela
    for:
      - died
review:
  status: model-labelled
