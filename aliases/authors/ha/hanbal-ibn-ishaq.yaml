id: hanbal-ibn-ishaq
name:
  ar: حنبل بن إسحاق
  en: Hanbal ibn Ishaq
died: 273
prominence: 2
school: hanbali
regions:
  - iraq
teachers:
  - ahmad-ibn-hanbal
aliases:
  full:
    - حنبل بن إسحاق بن حنبل بن هلال بن أسد
  kunya:
    - أبو علي
  nisba:
    - الشيباني
ids:
  shamela: 515
  openiti: 0273HanbalIbnIshaqShaybani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
