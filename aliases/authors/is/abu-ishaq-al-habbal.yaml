id: abu-ishaq-al-habbal
name:
  ar: أبو إسحاق الحبال
  en: Abu Ishaq al-Habbal
born: 391
died: 482
prominence: 2
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن سعيد بن عبد الله
  kunya:
    - أبو إسحاق
  nisba:
    - الحبال
    - النعماني
    - المصري
ids:
  shamela: 1664
  openiti: 0482IbnSacidNucmani
  tdv: habbal
sources:
  - work: kahhala
    at: 1/34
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
    at: habbal
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
