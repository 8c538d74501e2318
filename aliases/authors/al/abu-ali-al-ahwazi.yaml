id: abu-ali-al-ahwazi
name:
  ar: أبو علي الأهوازي
  en: Abu Ali al-Ahwazi
born: 362
died: 446
prominence: 2
regions:
  - syria
aliases:
  full:
    - الحسن بن علي بن إبراهيم بن يزداد
  kunya:
    - أبو علي
  nisba:
    - الأهوازي
ids:
  shamela: 2448
  openiti: 0446IbnCaliAhwazi
  tdv: ahvazi-hasan-b-ali
sources:
  - work: kahhala
    at: 3/247
    for:
      - name
      - died
  - work: hadiyya
    at: 1/275
    for:
      - name
      - born
      - died
  - work: zirikli
    at: الأهوازي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ahvazi-hasan-b-ali
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
