id: ibn-hazarmard
name:
  ar: ابن هزارمرد
  en: Ibn Hazarmard
died: 469
prominence: 1
aliases:
  full:
    - عبد الله بن محمد
  kunya:
    - أبو محمد
  nisba:
    - الصريفيني
ids:
  shamela: 2563
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
