id: burhan-al-din-al-naji
name:
  ar: برهان الدين الناجي
  en: Burhan al-Din al-Naji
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
