id: ismail-ibn-jafar-al-madani
name:
  ar: إسماعيل بن جعفر المدني
  en: Isma'il ibn Ja'far al-Madani
died: 180
prominence: 2
aliases:
  full:
    - إسماعيل بن جعفر بن أبي كثير
  kunya:
    - أبو إسحاق
    - أبو إبراهيم
  nisba:
    - الأنصاري
    - الزرقي
    - المدني
ids:
  shamela: 382
  openiti: 0180IbnJacfarAnsari
  tdv: ismail-b-cafer-el-ensari
sources:
  - work: taqrib
    at: "431"
    for:
      - died
  - work: tdv
    at: ismail-b-cafer-el-ensari
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
