id: abu-ali-ibn-shadhan
name:
  ar: أبو علي ابن شاذان
  en: Abu Ali Ibn Shadhan
died: 425
prominence: 2
regions:
  - iraq
aliases:
  full:
    - الحسن بن أحمد بن إبراهيم بن الحسن بن محمد بن شاذان
  kunya:
    - أبو علي
  nisba:
    - البزاز
    - البغدادي
ids:
  shamela: 1624
  openiti: 0426IbnAhmadIbnShadhan
  tdv: ibn-sazan-el-bagdadi
sources:
  - work: tdv
    at: ibn-sazan-el-bagdadi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
