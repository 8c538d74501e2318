id: ibn-masi
name:
  ar: ابن ماسي
  en: Ibn Masi
died: 369
prominence: 1
aliases:
  full:
    - عبد الله بن إبراهيم بن أيوب بن ماسي
  kunya:
    - أبو محمد
  nisba:
    - البغدادي
ids:
  shamela: 388
  openiti: 0369IbnMasiBaghdadi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
