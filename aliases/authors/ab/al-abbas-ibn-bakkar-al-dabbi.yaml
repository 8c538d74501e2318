id: al-abbas-ibn-bakkar-al-dabbi
name:
  ar: العباس بن بكار الضبي
  en: al-Abbas ibn Bakkar al-Dabbi
died: 222
prominence: 1
aliases:
  full:
    - العباس بن بكار
  nisba:
    - الضبي
ids:
  shamela: 1748
  openiti: 0222IbnBakkarDabi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
