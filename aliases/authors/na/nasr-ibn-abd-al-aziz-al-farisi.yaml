id: nasr-ibn-abd-al-aziz-al-farisi
name:
  ar: نصر بن عبد العزيز الفارسي
  en: Nasr ibn Abd al-Aziz al-Farisi
died: 461
prominence: 1
aliases:
  full:
    - نصر بن عبد العزيز بن أحمد
  kunya:
    - أبو الحسين
  nisba:
    - الفارسي
ids:
  shamela: 2197
  openiti: 0461AbuHusaynFarisi
  tdv: farisi-nasr-b-abdulaziz
sources:
  - work: kahhala
    at: 13/90
    for:
      - name
      - died
  - work: hadiyya
    at: 2/490
    for:
      - name
      - died
  - work: tdv
    at: farisi-nasr-b-abdulaziz
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
