id: abu-ishaq-al-habbal
name:
  ar: أبو إسحاق الحبال
  en: Abu Ishaq al-Habbal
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
