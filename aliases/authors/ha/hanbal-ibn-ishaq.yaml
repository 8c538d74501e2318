id: hanbal-ibn-ishaq
name:
  ar: حنبل بن إسحاق
  en: Hanbal ibn Ishaq
born: 193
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
  tdv: hanbel-b-ishak
sources:
  - work: kahhala
    at: 4/86
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/338
    for:
      - name
      - died
  - work: zirikli
    at: حنبل بن إسحاق
    for:
      - name
      - died
  - work: tdv
    at: hanbel-b-ishak
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
