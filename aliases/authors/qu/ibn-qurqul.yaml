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
  - work: kahhala
    at: 1/129
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/9
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-kurkul
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
