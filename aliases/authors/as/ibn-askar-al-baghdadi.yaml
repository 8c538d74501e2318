id: ibn-askar-al-baghdadi
name:
  ar: ابن عسكر البغدادي
  en: Ibn Askar al-Baghdadi
born: 644
died: 732
prominence: 2
school: maliki
aliases:
  known-as:
    - ابن عسكر
  full:
    - عبد الرحمن بن محمد بن عسكر
  laqab:
    - شهاب الدين
  nisba:
    - البغدادي
    - المالكي
ids:
  shamela: 1310
  openiti: 0732IbnMuhammadShihabDinBaghdadi
sources:
  - work: kahhala
    at: 5/176
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
