id: ibn-askar-al-baghdadi
name:
  ar: ابن عسكر البغدادي
  en: Ibn Askar al-Baghdadi
died: 732
prominence: 2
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
