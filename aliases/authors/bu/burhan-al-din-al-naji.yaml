id: burhan-al-din-al-naji
name:
  ar: برهان الدين الناجي
  en: Burhan al-Din al-Naji
born: 810
died: 900
prominence: 1
school: shafii
aliases:
  full:
    - إبراهيم بن محمد بن محمود بن بدر
  kunya:
    - أبو إسحاق
  nisba:
    - الحلبي
    - القبيباتي
ids:
  shamela: 1904
  openiti: 0900IbnMuhammadBurhanDinQabibati
sources:
  - work: kahhala
    at: 1/106
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/23
    for:
      - name
      - died
      - school
  - work: zirikli
    at: برهان الدين الناجي
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
