id: ibn-qurqul
name:
  ar: ابن قرقول
  en: Ibn Qurqul
born: 505
died: 569
prominence: 2
aliases:
  full:
    - إبراهيم بن يوسف
  kunya:
    - أبو إسحاق
  nisba:
    - الوهراني
    - الحمزي
ids:
  shamela: 2620
  openiti: 0569AbuIshaqIbnQurqul
  tdv: ibn-kurkul
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
