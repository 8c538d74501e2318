id: shams-al-din-al-manbiji
name:
  ar: شمس الدين المنبجي
  en: Shams al-Din al-Manbiji
died: 785
prominence: 1
school: hanbali
aliases:
  full:
    - محمد بن محمد بن محمد
  nisba:
    - المنبجي
ids:
  shamela: 1307
  openiti: 0785IbnMuhammadShamsDinManbiji
sources:
  - work: kahhala
    at: 11/295
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
