id: ibn-al-ushnani
name:
  ar: ابن الأشناني
  en: Ibn al-Ushnani
died: 339
prominence: 1
aliases:
  full:
    - عمر بن الحسن بن علي بن مالك
  kunya:
    - أبو الحسين
  nisba:
    - الشيباني
    - الأشناني
ids:
  shamela: 255
  openiti: 0339IbnAshnani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
