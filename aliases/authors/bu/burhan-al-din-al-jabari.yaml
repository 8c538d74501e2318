id: burhan-al-din-al-jabari
name:
  ar: برهان الدين الجعبري
  en: Burhan al-Din al-Ja'bari
died: 732
prominence: 2
school: shafii
aliases:
  full:
    - إبراهيم بن عمر بن إبراهيم بن خليل
  kunya:
    - أبو إسحاق
  nisba:
    - الجعبري
ids:
  shamela: 1669
  openiti: 0732IbnCumarBurhanDinJacbari
  tdv: caberi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
