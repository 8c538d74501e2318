id: shams-al-din-al-jawjari
name:
  ar: شمس الدين الجوجري
  en: Shams al-Din al-Jawjari
died: 889
prominence: 1
school: shafii
aliases:
  full:
    - محمد بن عبد المنعم بن محمد
  nisba:
    - الجوجري
ids:
  shamela: 1095
  openiti: 0889IbnCabdMuncimShamsDinQahiri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
