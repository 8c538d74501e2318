id: ibn-al-ushnani
name:
  ar: ابن الأشناني
  en: Ibn al-Ushnani
born: 259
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
  - work: kahhala
    at: 7/282
    for:
      - name
      - died
  - work: hadiyya
    at: 1/780
    for:
      - name
    says:
      died: about 339
  - work: zirikli
    at: ابن الأشناني
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
