id: ibn-abi-taghlib
name:
  ar: ابن أبي تغلب
  en: Ibn Abi Taghlib
died: 1135
prominence: 2
school: hanbali
aliases:
  full:
    - عبد القادر بن عمر بن عبد القادر
  nisba:
    - التغلبي
    - الشيباني
    - الحنبلي
ids:
  shamela: 2558
  openiti: 1135IbnCumarTaghlibiShaybani
sources:
  - work: kahhala
    at: 5/296
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/603
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
