id: taqi-al-din-al-tamimi
name:
  ar: تقي الدين التميمي
  en: Taqi al-Din al-Tamimi
born: 950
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
  - work: kahhala
    at: 3/91
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/245
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: temimi-takiyyuddin-b-abdulkadir
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
