id: burhan-al-din-al-jabari
name:
  ar: برهان الدين الجعبري
  en: Burhan al-Din al-Ja'bari
born: 640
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
  - work: kahhala
    at: 1/69
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 1/14
    for:
      - died
      - school
  - work: tdv
    at: caberi
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
