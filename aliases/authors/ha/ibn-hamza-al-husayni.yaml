id: ibn-hamza-al-husayni
name:
  ar: ابن حمزة الحسيني
  en: Ibn Hamza al-Husayni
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
