id: muhammad-ibn-al-abbas-ibn-najih-al-bazzaz
name:
  ar: محمد بن العباس بن نجيح البزاز
  en: Muhammad ibn al-Abbas ibn Najih al-Bazzaz
died: 345
prominence: 1
aliases:
  full:
    - محمد بن العباس بن نجيح
  kunya:
    - أبو بكر
  nisba:
    - البزاز
    - البغدادي
ids:
  shamela: 2201
  openiti: 0345IbnCabbasBazzaz
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
