id: ibn-tharthal
name:
  ar: ابن ثرثال
  en: Ibn Tharthal
born: 317
died: 408
prominence: 1
aliases:
  full:
    - أحمد بن عبد العزيز بن أحمد بن حامد
  kunya:
    - أبو الحسن
  nisba:
    - التيمي
ids:
  shamela: 1223
  openiti: 0408IbnCabdCazizTaymi
sources:
  - work: kahhala
    at: 1/275
    for:
      - born
      - died
  - work: hadiyya
    at: 1/71
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
