id: muhammad-ibn-ismail-al-warraq
name:
  ar: محمد بن إسماعيل الوراق
  en: Muhammad ibn Isma'il al-Warraq
born: 293
died: 378
prominence: 1
aliases:
  full:
    - محمد بن إسماعيل بن العباس
  kunya:
    - أبو بكر
  nisba:
    - الوراق
    - البغدادي
    - المستملي
ids:
  shamela: 1911
  openiti: 0378IbnIsmacilWarraq
sources:
  - work: kahhala
    at: 9/57
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
