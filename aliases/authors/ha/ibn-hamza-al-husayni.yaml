id: ibn-hamza-al-husayni
name:
  ar: ابن حمزة الحسيني
  en: Ibn Hamza al-Husayni
born: 1054
died: 1120
prominence: 1
school: hanafi
aliases:
  full:
    - إبراهيم بن محمد بن محمد
  laqab:
    - برهان الدين
  nisba:
    - الدمشقي
ids:
  shamela: 1670
  openiti: 1120IbnMuhammadBurhanDinDimashqi
  tdv: ibn-hamza
sources:
  - work: kahhala
    at: 1/105
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/37
    for:
      - born
      - died
      - school
  - work: tdv
    at: ibn-hamza
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
