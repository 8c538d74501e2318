id: abu-bakr-al-mutarriz
name:
  ar: أبو بكر المطرز
  en: Abu Bakr al-Mutarriz
died: 305
prominence: 1
aliases:
  full:
    - القاسم بن زكريا بن يحيى
  kunya:
    - أبو بكر
  laqab:
    - المطرز
  nisba:
    - البغدادي
ids:
  shamela: 1293
  openiti: 0305IbnZakariyaMutarriz
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
