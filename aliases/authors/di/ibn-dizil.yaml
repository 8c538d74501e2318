id: ibn-dizil
name:
  ar: ابن ديزيل
  en: Ibn Dizil
died: 281
prominence: 2
regions:
  - iran
aliases:
  full:
    - إبراهيم بن الحسين بن علي
  kunya:
    - أبو إسحاق
  nisba:
    - الهمذاني
    - الكسائي
ids:
  shamela: 1882
  openiti: 0281IbnDizilHamdani
sources:
  - work: kahhala
    at: 1/24
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
