id: ibn-zunbur-al-warraq
name:
  ar: ابن زنبور الوراق
  en: Ibn Zunbur al-Warraq
died: 396
prominence: 1
aliases:
  full:
    - محمد بن عمر
  nisba:
    - الوراق
    - البغدادي
ids:
  shamela: 1303
  openiti: 0396IbnCumarWarraq
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
