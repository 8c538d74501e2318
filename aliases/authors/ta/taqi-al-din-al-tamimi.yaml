id: taqi-al-din-al-tamimi
name:
  ar: تقي الدين التميمي
  en: Taqi al-Din al-Tamimi
died: 1010
prominence: 2
school: hanafi
aliases:
  full:
    - تقي الدين بن عبد القادر
  nisba:
    - الداري
    - الغزي
ids:
  shamela: 695
  openiti: 1010TaqiDinGhazzi
  tdv: temimi-takiyyuddin-b-abdulkadir
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
