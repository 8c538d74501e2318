id: abd-al-aziz-ibn-hamad-al-muammar
name:
  ar: عبد العزيز بن حمد آل معمر
  en: Abd al-Aziz ibn Hamad Al Mu'ammar
born: 1203
died: 1244
prominence: 1
aliases:
  full:
    - عبد العزيز بن حمد بن ناصر بن عثمان
ids:
  shamela: 1076
  openiti: 1244IbnHamadAlMucammar
sources:
  - work: kahhala
    at: 5/245
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
