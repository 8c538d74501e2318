id: abu-al-qasim-al-hurfi
name:
  ar: أبو القاسم الحرفي
  en: Abu al-Qasim al-Hurfi
died: 423
prominence: 1
aliases:
  full:
    - عبد الرحمن بن عبيد الله بن عبد الله بن محمد
  kunya:
    - أبو القاسم
  nisba:
    - الحرفي
    - الحربي
ids:
  shamela: 1859
  openiti: 0423AbuQasimHurfi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
