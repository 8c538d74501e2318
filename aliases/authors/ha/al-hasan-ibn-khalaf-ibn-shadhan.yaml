id: al-hasan-ibn-khalaf-ibn-shadhan
name:
  ar: الحسن بن خلف بن شاذان
  en: al-Hasan ibn Khalaf ibn Shadhan
died: 246
prominence: 1
aliases:
  full:
    - الحسن بن خلف بن شاذان بن زياد
  kunya:
    - أبو علي
  nisba:
    - الواسطي
    - البزاز
ids:
  shamela: 2221
  openiti: 0246AbuCaliIbnShadhdhan
sources:
  - work: taqrib
    at: "1237"
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
