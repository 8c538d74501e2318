id: ibn-hamakan
name:
  ar: ابن حمكان
  en: Ibn Hamakan
died: 405
prominence: 1
school: shafii
aliases:
  full:
    - الحسن بن الحسين بن حمكان
  kunya:
    - أبو علي
  nisba:
    - الهمذاني
ids:
  shamela: 1857
  openiti: 0405IbnHusaynHamadhani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
