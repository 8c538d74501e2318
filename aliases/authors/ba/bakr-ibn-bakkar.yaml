id: bakr-ibn-bakkar
name:
  ar: بكر بن بكار
  en: Bakr ibn Bakkar
died: 207
prominence: 1
aliases:
  kunya:
    - أبو عمرو
  nisba:
    - القيسي
    - البصري
ids:
  shamela: 1196
  openiti: 0207IbnBakkarQaysi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
