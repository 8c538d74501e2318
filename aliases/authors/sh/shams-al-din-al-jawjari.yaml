id: shams-al-din-al-jawjari
name:
  ar: شمس الدين الجوجري
  en: Shams al-Din al-Jawjari
born: 821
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
  - work: kahhala
    at: 10/260
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/212
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: الجوجري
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
