id: abu-bakr-al-mutarriz
name:
  ar: أبو بكر المطرز
  en: Abu Bakr al-Mutarriz
born: 220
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
  - work: kahhala
    at: 8/100
    for:
      - born
      - died
  - work: hadiyya
    at: 1/826
    for:
      - name
      - died
  - work: taqrib
    at: "5460"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
